CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE bookmarks (
	browser VARCHAR(32) NOT NULL, 
	token VARCHAR(32) NOT NULL, 
	created DATETIME NOT NULL, 
	CONSTRAINT pk_bookmarks PRIMARY KEY (browser, token)
);
CREATE TABLE events (
	token VARCHAR(32) NOT NULL, 
	title TEXT NOT NULL, 
	created DATETIME NOT NULL, 
	charged INTEGER NOT NULL, 
	"plan" JSON NOT NULL, payer VARCHAR(32), 
	CONSTRAINT pk_events PRIMARY KEY (token)
);
CREATE TABLE room_events (
	room VARCHAR(64) NOT NULL, 
	position INTEGER NOT NULL, 
	name VARCHAR(40) NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_room_events PRIMARY KEY (room, position)
);
INSERT INTO "room_events" VALUES('the-room-of-the-tests',0,'g7','{"cell":7,"giver":"red","id":"g7","turn":0,"type":"guess","role":"civilian"}');
INSERT INTO "room_events" VALUES('the-room-of-the-tests',1,'point:p','{"at":1.5,"by":"Ann","cell":3,"id":"p","type":"point"}');
CREATE TABLE rooms (
	id VARCHAR(64) NOT NULL, 
	host VARCHAR(64) NOT NULL, 
	address VARCHAR(64) NOT NULL, 
	expires BIGINT NOT NULL, 
	game BIGINT NOT NULL, 
	code VARCHAR(32) NOT NULL, 
	seat_pass VARCHAR(64) NOT NULL, 
	seats TEXT NOT NULL, 
	events INTEGER NOT NULL, 
	player_bytes INTEGER NOT NULL, 
	guesser_bytes INTEGER NOT NULL, 
	CONSTRAINT pk_rooms PRIMARY KEY (id)
);
INSERT INTO "rooms" VALUES('the-room-of-the-tests','355bce9565bf3f00ef20f0ba3faa2f1d9b09cd49466dc4e2ed4de5f63f30c694','e1ab49c43a4c145faf04334caa94c53a875e386842832f66a3c67ba42eb5a863',87400000,1,'ZNX-P0Q-69M','the-pass-of-the-first-game','{"7ab8146132fa50f44c68122430aa00642a053ce3b87fb49d49e55fd2ce74c6c2": 1}',2,140,118);
CREATE TABLE secrets (
	name VARCHAR(32) NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_secrets PRIMARY KEY (name)
);
INSERT INTO "secrets" VALUES('cookies','frozen');
CREATE TABLE word_lists (
	token VARCHAR(32) NOT NULL, 
	title TEXT NOT NULL, 
	created DATETIME NOT NULL, 
	charged INTEGER NOT NULL, 
	edit_token VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	count INTEGER NOT NULL, 
	lines TEXT NOT NULL, meanings TEXT DEFAULT '' NOT NULL, payer VARCHAR(32), 
	CONSTRAINT pk_word_lists PRIMARY KEY (token), 
	CONSTRAINT uq_word_lists_edit_token UNIQUE (edit_token)
);
INSERT INTO "word_lists" VALUES('11111111111111111111111111111111','Lesson','2026-12-29 04:52:09.321330',4118,'22222222222222222222222222222222',1,2,'otter
maple','wydra',NULL);
CREATE INDEX ix_word_lists_charged ON word_lists (charged);
CREATE INDEX ix_events_charged ON events (charged);
CREATE INDEX ix_bookmarks_token ON bookmarks (token);
CREATE INDEX ix_word_lists_payer ON word_lists (payer);
CREATE INDEX ix_events_payer ON events (payer);
