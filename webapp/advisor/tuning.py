"""The advisor's constants. Every lexicon file carries a copy, which is where the phone reads them.

A teammate picks a word with odds of exp(sharpness x similarity). Costs are counted in own words.
"""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Tuning:
    max_number: int = 4
    clues_per_number: int = 5
    clues_per_targets: int = 2
    # Words that start alike for this long count as forms of one word.
    same_start: int = 5
    # How far down the ranking to look for clues that can be said.
    shortlist: int = 200

    # Fitted to people's first picks, for which a word's rank says more than its similarity.
    # Rank counts in full once the nearest word is a clear link.
    guess_sharpness: float = 2.0
    guess_rank_power: float = 0.95
    clear_link: float = 0.35
    # Fitted to how often people found every target. They see links that the vectors miss, and miss
    # some that the vectors see, so the model's odds become turn_factor x odds ^ turn_power.
    turn_sharpness: float = 10.0
    turn_factor: float = 3.0
    turn_power: float = 0.65
    # Clues are compared at a higher sharpness, which plays better.
    choice_sharpness: float = 17.0
    # Below this similarity people see no link. An unknown word is assumed to be this near.
    related: float = 0.12

    # How far a link raises a similarity toward its level. In choosing a clue its targets get less:
    # a word's minor sense is enough to fear, but not to rely on.
    link_pull: float = 0.5
    target_link_pull: float = 0.25

    opponent_cost: float = 0.125
    assassin_cost: float = 7.5
    # Even a perfect clue is sometimes not understood, so it too should lean away from the assassin.
    unseen_link: float = 0.015
    # A miss is exp(appeal) times less likely with the most appealing clue than with the least.
    appeal: float = 3.0
    typical_appeal: int = 150
    # In choosing a number: what any miss costs, and how many times the costs above count.
    # A lower cost wins sooner, but stretches for a last word that people do not see.
    miss_cost: float = 6.0
    damage_weight: float = 8.0
    caution: dict[str, float] = field(
        default_factory=lambda: {"cautious": 2.5, "normal": 1.0, "bold": 0.3}
    )

    # The least chance of a clean turn, and the greatest of the assassin, for each label.
    safe_chance: float = 0.75
    safe_assassin: float = 0.03
    fair_chance: float = 0.5
    fair_assassin: float = 0.08


TUNING = Tuning()
