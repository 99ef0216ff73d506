"""The advisor's constants. Their values are in pwa/data/advisor.json, which the phone reads too.

A teammate picks a word with odds of exp(sharpness x similarity). Costs are counted in own words.
"""

import json
from dataclasses import dataclass, field

from webapp.resources import PWA

SHIPPED = json.loads((PWA / "data" / "advisor.json").read_bytes())


@dataclass(frozen=True)
class Tuning:
    max_number: int = SHIPPED["max_number"]
    clues_per_number: int = SHIPPED["clues_per_number"]
    clues_per_targets: int = SHIPPED["clues_per_targets"]
    # Words that start alike for this long count as forms of one word.
    same_start: int = SHIPPED["same_start"]
    # How far down the ranking to look for clues that can be said.
    shortlist: int = SHIPPED["shortlist"]

    # Fitted to people's picks. Every chance that is shown comes from it.
    guess_sharpness: float = SHIPPED["guess_sharpness"]
    # These three have no effect. Programs written for version 1.0 may still name them.
    guess_rank_power: float = 0.0
    clear_link: float = 0.0
    turn_sharpness: float = 0.0
    # A team that has found one word is on the spymaster's wavelength, and sees links that the
    # lexicon misses: the odds of each later hit become turn_factor x odds ^ turn_power.
    turn_factor: float = SHIPPED["turn_factor"]
    turn_power: float = SHIPPED["turn_power"]
    # Clues are compared at a higher sharpness, fitted to blind guesses of the advisor's own clues.
    choice_sharpness: float = SHIPPED["choice_sharpness"]
    # Below this similarity people see no link. An unknown word is assumed to be this near.
    related: float = SHIPPED["related"]

    # How far a plain link raises a similarity toward its level. In choosing a clue its targets get
    # less: a word's minor sense is enough to fear, but not to rely on.
    link_pull: float = SHIPPED["link_pull"]
    target_link_pull: float = SHIPPED["target_link_pull"]

    opponent_cost: float = SHIPPED["opponent_cost"]
    assassin_cost: float = SHIPPED["assassin_cost"]
    # Even a perfect clue is sometimes not understood, so it too should lean away from the assassin.
    unseen_link: float = SHIPPED["unseen_link"]
    # A miss is exp(appeal) times less likely with the most appealing clue than with the least.
    appeal: float = SHIPPED["appeal"]
    typical_appeal: int = SHIPPED["typical_appeal"]
    # In choosing a number: what any miss costs, and how many times the costs above count.
    # A lower cost wins sooner, but stretches for a last word that people do not see.
    miss_cost: float = SHIPPED["miss_cost"]
    damage_weight: float = SHIPPED["damage_weight"]
    caution: dict[str, float] = field(default_factory=SHIPPED["caution"].copy)

    # The least chance of a clean turn, and the greatest of the assassin, for each label.
    safe_chance: float = SHIPPED["safe_chance"]
    safe_assassin: float = SHIPPED["safe_assassin"]
    fair_chance: float = SHIPPED["fair_chance"]
    fair_assassin: float = SHIPPED["fair_assassin"]

    # People see little difference between strong links: for them, similarity levels off here.
    saturation: float = SHIPPED["saturation"]
    # How many clues are weighed: each own word brings an equal share, those nearest to it.
    pool: int = SHIPPED["pool"]
    # A target any further from its clue would be padding. Words that the spymaster asked to have
    # linked may be more of a stretch.
    linked: float = SHIPPED["linked"]
    linked_when_asked: float = SHIPPED["linked_when_asked"]
    # A board is for an audience if this share of its words have senses for it. Fewer words than
    # `audience_words` could do so by chance.
    audience_share: float = SHIPPED["audience_share"]
    audience_words: int = SHIPPED["audience_words"]
    # With this share of its words unknown, and at least this many, a board is in another language.
    foreign_share: float = SHIPPED["foreign_share"]
    foreign_words: int = SHIPPED["foreign_words"]


TUNING = Tuning()
