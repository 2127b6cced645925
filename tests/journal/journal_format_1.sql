-- A journal of format 1, with a pending entry of each kind. Later formats get a file of their own.
BEGIN TRANSACTION;
CREATE TABLE scope_claims (
	slot INTEGER NOT NULL,
	PRIMARY KEY (slot)
);
CREATE TABLE scope_entries (
	seq INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	space TEXT NOT NULL,
	backend TEXT NOT NULL,
	lane TEXT NOT NULL,
	address TEXT NOT NULL,
	id TEXT NOT NULL,
	principal TEXT NOT NULL,
	bank TEXT NOT NULL,
	session TEXT NOT NULL,
	kind TEXT NOT NULL,
	written_at DOUBLE NOT NULL,
	batch TEXT,
	receipt TEXT,
	attempts INTEGER DEFAULT '0' NOT NULL,
	failures INTEGER DEFAULT '0' NOT NULL,
	set_aside BOOLEAN DEFAULT '0' NOT NULL,
	due_at DOUBLE DEFAULT '0',
	error TEXT,
	entry TEXT NOT NULL
);
INSERT INTO "scope_entries" VALUES(1,'','mnemosyne','["default"]','default','49a8044217d8d66e238bb70a','owner','default','s1','turn',1.7988925662223320007e+09,NULL,NULL,0,0,0,0.0,NULL,'{"id":"49a8044217d8d66e238bb70a","key":{"home":"/home/user/.hermes","principal":"owner","bank":"default","session":"s1","caller":{"platform":"cli","user_id":"","user_id_alt":"","user_name":"","chat_id":"","chat_name":"","chat_type":"","thread_id":"","gateway_session_key":"","agent_identity":"default","agent_workspace":"hermes","agent_context":"primary"},"parent":"","project":"/home/user"},"said_at":"2027-01-02T12:22:46.198604Z","body":{"user":"Hi","assistant":"Hello","kind":"turn"},"number":1}');
INSERT INTO "scope_entries" VALUES(2,'','mnemosyne','["default"]','default','4ddbe61cee25c2ca3e1a334a','owner','default','s1','write',1.79889256625681829455e+09,NULL,NULL,0,0,0,0.0,NULL,'{"id":"4ddbe61cee25c2ca3e1a334a","key":{"home":"/home/user/.hermes","principal":"owner","bank":"default","session":"s1","caller":{"platform":"cli","user_id":"","user_id_alt":"","user_name":"","chat_id":"","chat_name":"","chat_type":"","thread_id":"","gateway_session_key":"","agent_identity":"default","agent_workspace":"hermes","agent_context":"primary"},"parent":"","project":"/home/user"},"said_at":"2027-01-02T12:22:46.256392Z","body":{"action":"remember","values":{"content":"I keep bees","importance":0.5,"source":"user","scope":"global","valid_until":null,"extract_entities":false,"extract":false,"metadata":null,"veracity":"unknown"},"kind":"write"},"number":1}');
INSERT INTO "scope_entries" VALUES(3,'','mnemosyne','["default"]','default','e45fbcc187a1dafd1adc8312','owner','default','s1','mirror',1.79889256626059198381e+09,NULL,NULL,0,0,0,0.0,NULL,'{"id":"e45fbcc187a1dafd1adc8312","key":{"home":"/home/user/.hermes","principal":"owner","bank":"default","session":"s1","caller":{"platform":"cli","user_id":"","user_id_alt":"","user_name":"","chat_id":"","chat_name":"","chat_type":"","thread_id":"","gateway_session_key":"","agent_identity":"default","agent_workspace":"hermes","agent_context":"primary"},"parent":"","project":"/home/user"},"said_at":"2027-01-02T12:22:46.260372Z","body":{"action":"add","target":"user","content":"Drinks tea","old_text":"","kind":"mirror"},"number":1}');
INSERT INTO "scope_entries" VALUES(5,'','mnemosyne','["default"]','default','2e7ffdc7ccc1c7c4a29fdb39','owner','default','s1','retraction',1.79889256629126811025e+09,NULL,NULL,0,0,0,0.0,NULL,'{"id":"2e7ffdc7ccc1c7c4a29fdb39","key":{"home":"/home/user/.hermes","principal":"owner","bank":"default","session":"s1","caller":{"platform":"cli","user_id":"","user_id_alt":"","user_name":"","chat_id":"","chat_name":"","chat_type":"","thread_id":"","gateway_session_key":"","agent_identity":"default","agent_workspace":"hermes","agent_context":"primary"},"parent":"","project":""},"said_at":"2027-01-02T12:22:46.291227Z","body":{"turn":"41e57d6e46fb459005e25052","batch":null,"kind":"retraction"},"number":0}');
CREATE TABLE scope_format (
	version INTEGER NOT NULL,
	PRIMARY KEY (version)
);
INSERT INTO "scope_format" VALUES(1);
CREATE TABLE scope_notices (
	space TEXT NOT NULL,
	topic TEXT NOT NULL,
	principal TEXT,
	text TEXT NOT NULL,
	at DOUBLE NOT NULL,
	PRIMARY KEY (space, topic)
);
CREATE TABLE scope_sessions (
	space TEXT NOT NULL,
	principal TEXT NOT NULL,
	session TEXT NOT NULL,
	bank TEXT NOT NULL,
	platform TEXT NOT NULL,
	profile TEXT NOT NULL,
	parent TEXT NOT NULL,
	project TEXT NOT NULL,
	turns INTEGER NOT NULL,
	started_at DOUBLE NOT NULL,
	active_at DOUBLE NOT NULL,
	PRIMARY KEY (space, principal, session, bank)
);
INSERT INTO "scope_sessions" VALUES('','owner','s1','default','cli','default','','/home/user',2,1.79889256622088408469e+09,1.79889256628816795353e+09);
CREATE TABLE scope_turns (
	id TEXT NOT NULL,
	backend TEXT NOT NULL,
	space TEXT NOT NULL,
	principal TEXT NOT NULL,
	bank TEXT NOT NULL,
	session TEXT NOT NULL,
	lane TEXT NOT NULL,
	address TEXT NOT NULL,
	fingerprint TEXT NOT NULL,
	said_at DOUBLE NOT NULL,
	batch TEXT,
	retracted BOOLEAN DEFAULT '0' NOT NULL,
	PRIMARY KEY (id, backend)
);
INSERT INTO "scope_turns" VALUES('49a8044217d8d66e238bb70a','mnemosyne','','owner','default','s1','["default"]','default','3639efcd08abb273b1619e82',1.79889256619860410692e+09,NULL,0);
INSERT INTO "scope_turns" VALUES('41e57d6e46fb459005e25052','mnemosyne','','owner','default','s1','["default"]','default','dcccf568dff915d91e8f60e8',1.79889256626399803157e+09,NULL,1);
CREATE INDEX scope_entries_by_lane ON scope_entries (space, backend, lane, seq);
CREATE INDEX scope_sessions_by_activity ON scope_sessions (space, principal, active_at);
CREATE INDEX scope_turns_by_session ON scope_turns (space, session);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('scope_entries',5);
COMMIT;
