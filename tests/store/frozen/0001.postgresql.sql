CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.bookmarks (
    browser character varying(32) NOT NULL,
    token character varying(32) NOT NULL,
    created timestamp without time zone NOT NULL
);
CREATE TABLE public.events (
    token character varying(32) NOT NULL,
    title text NOT NULL,
    created timestamp without time zone NOT NULL,
    charged integer NOT NULL,
    plan json NOT NULL
);
CREATE TABLE public.secrets (
    name character varying(32) NOT NULL,
    value text NOT NULL
);
CREATE TABLE public.word_lists (
    token character varying(32) NOT NULL,
    title text NOT NULL,
    created timestamp without time zone NOT NULL,
    charged integer NOT NULL,
    edit_token character varying(32) NOT NULL,
    version integer NOT NULL,
    count integer NOT NULL,
    lines text NOT NULL
);
INSERT INTO public.alembic_version VALUES ('0001');
INSERT INTO public.bookmarks VALUES ('bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb', '11111111111111111111111111111111', '2026-12-25 10:00:00.5');
INSERT INTO public.events VALUES ('33333333333333333333333333333333', 'Finals', '2026-12-25 10:00:00.5', 4143, '{"version": 1, "words": ["\u0401\u0436"]}');
INSERT INTO public.secrets VALUES ('cookies', 'frozen');
INSERT INTO public.word_lists VALUES ('11111111111111111111111111111111', 'Café words', '2026-12-25 10:00:00.5', 4126, '22222222222222222222222222222222', 1, 3, 'ice cream
Ёж
<b>&');
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.bookmarks
    ADD CONSTRAINT pk_bookmarks PRIMARY KEY (browser, token);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT pk_events PRIMARY KEY (token);
ALTER TABLE ONLY public.secrets
    ADD CONSTRAINT pk_secrets PRIMARY KEY (name);
ALTER TABLE ONLY public.word_lists
    ADD CONSTRAINT pk_word_lists PRIMARY KEY (token);
ALTER TABLE ONLY public.word_lists
    ADD CONSTRAINT uq_word_lists_edit_token UNIQUE (edit_token);
CREATE INDEX ix_bookmarks_token ON public.bookmarks USING btree (token);
CREATE INDEX ix_events_charged ON public.events USING btree (charged);
CREATE INDEX ix_word_lists_charged ON public.word_lists USING btree (charged);
