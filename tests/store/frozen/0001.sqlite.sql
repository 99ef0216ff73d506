CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO alembic_version VALUES('0001');
CREATE TABLE word_lists (
	token VARCHAR(32) NOT NULL,
	title TEXT NOT NULL,
	created DATETIME NOT NULL,
	charged INTEGER NOT NULL,
	edit_token VARCHAR(32) NOT NULL,
	version INTEGER NOT NULL,
	count INTEGER NOT NULL,
	lines TEXT NOT NULL,
	CONSTRAINT pk_word_lists PRIMARY KEY (token),
	CONSTRAINT uq_word_lists_edit_token UNIQUE (edit_token)
);
INSERT INTO word_lists VALUES('11111111111111111111111111111111','Café words','2026-12-25 10:00:00.500000',4126,'22222222222222222222222222222222',1,3,replace('ice cream\nЁж\n<b>&','\n',char(10)));
CREATE TABLE events (
	token VARCHAR(32) NOT NULL,
	title TEXT NOT NULL,
	created DATETIME NOT NULL,
	charged INTEGER NOT NULL,
	"plan" JSON NOT NULL,
	CONSTRAINT pk_events PRIMARY KEY (token)
);
INSERT INTO events VALUES('33333333333333333333333333333333','Finals','2026-12-25 10:00:00.500000',4143,'{"version": 1, "words": ["\u0401\u0436"]}');
CREATE TABLE bookmarks (
	browser VARCHAR(32) NOT NULL,
	token VARCHAR(32) NOT NULL,
	created DATETIME NOT NULL,
	CONSTRAINT pk_bookmarks PRIMARY KEY (browser, token)
);
INSERT INTO bookmarks VALUES('bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb','11111111111111111111111111111111','2026-12-25 10:00:00.500000');
CREATE TABLE secrets (
	name VARCHAR(32) NOT NULL,
	value TEXT NOT NULL,
	CONSTRAINT pk_secrets PRIMARY KEY (name)
);
INSERT INTO secrets VALUES('cookies','frozen');
CREATE INDEX ix_word_lists_charged ON word_lists (charged);
CREATE INDEX ix_events_charged ON events (charged);
CREATE INDEX ix_bookmarks_token ON bookmarks (token);
