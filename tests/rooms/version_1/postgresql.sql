SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);

CREATE TABLE public.duels (
    link_hash text NOT NULL,
    state text NOT NULL,
    revision integer NOT NULL,
    used bigint NOT NULL
);

CREATE TABLE public.players (
    id integer NOT NULL,
    room_id integer NOT NULL,
    token_hash text NOT NULL,
    number integer NOT NULL,
    name text NOT NULL,
    current integer NOT NULL,
    arrived bigint NOT NULL,
    attempts text NOT NULL,
    revision integer NOT NULL
);

CREATE SEQUENCE public.players_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

ALTER SEQUENCE public.players_id_seq OWNED BY public.players.id;

CREATE TABLE public.rooms (
    id integer NOT NULL,
    code text NOT NULL,
    host_hash text NOT NULL,
    title text NOT NULL,
    puzzles text NOT NULL,
    allows_hints boolean NOT NULL,
    hides_names boolean NOT NULL,
    state text NOT NULL,
    used bigint NOT NULL,
    joined integer NOT NULL
);

CREATE SEQUENCE public.rooms_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

ALTER SEQUENCE public.rooms_id_seq OWNED BY public.rooms.id;

ALTER TABLE ONLY public.players ALTER COLUMN id SET DEFAULT nextval('public.players_id_seq'::regclass);

ALTER TABLE ONLY public.rooms ALTER COLUMN id SET DEFAULT nextval('public.rooms_id_seq'::regclass);

COPY public.alembic_version (version_num) FROM stdin;
1
\.

COPY public.duels (link_hash, state, revision, used) FROM stdin;
d271c5e918387d8a10489caeaf4209df1b606ffdb2f0d0a1bbcc4274403cf00f	{"setup": "places=3", "last_turn": true, "duellists": [{"name": "Cy", "token_hash": "243dfcb282c63715ab7ee0e8ff2bbf3921d4803dd49d9916ee5c904b36bb39ab", "next_secret": "", "secret": "135", "guesses": ["012"], "gave_up": false, "wins": 1}, {"name": "Di", "token_hash": "91577d76888b8d365b726e1c303a802ae5b48080034d5152b089d0aa8f1c1a18", "next_secret": "", "secret": "246", "guesses": ["012"], "gave_up": false, "wins": 0}], "round": 2, "first": 1}	6	1798568335
\.

COPY public.players (id, room_id, token_hash, number, name, current, arrived, attempts, revision) FROM stdin;
1	1	c7192757ef105248ee89634ac41b38ab7de94c4d1e4314acff4fba404353c9af	1	Ann	2	1798568335	{"1": {"query": "board=star&pegs=6%2C7&finish=5&moves=7-5", "revision": 1, "moves": 1, "hints": 0, "solved": true, "seconds": 0, "acted": 1798568335}, "2": {"query": "puzzle=TO+%2B+GO+%3D+OUT&show=play&digits=T2", "revision": 2, "moves": 1, "hints": 1, "solved": false, "seconds": 0, "acted": 1798568335}}	3
2	1	9a0cf6f41cb60006c897340913fe88a6e7f44e128442e6fde05ce8389fc59eab	2	Zoë	4	1798568335	{"1": {"query": "board=star&pegs=6%2C7&finish=5&peg=7", "revision": 1, "moves": 0, "hints": 0, "solved": false, "seconds": 0, "acted": 1798568335}, "4": {"query": "mode=you&game=33DBqJPvrimLmxizT11PceyxT_Ef2Rc1&guesses=0123", "revision": 1, "moves": 1, "hints": 0, "solved": false, "seconds": 0, "acted": 1798568335}}	2
\.

COPY public.rooms (id, code, host_hash, title, puzzles, allows_hints, hides_names, state, used, joined) FROM stdin;
1	15908948	c43ae455f21fa0b926a2bf63810bfe713ce78ba5c1621e2aba4b5c7da1a270f0	7B, Friday	[{"game": "pegs", "query": "board=star&pegs=6%2C7&finish=5&level=1", "title": "Level 1: Star, 2 pegs"}, {"game": "cryptarithm", "query": "puzzle=TO+%2B+GO+%3D+OUT&show=play", "title": "TO + GO = OUT"}, {"game": "bulls", "query": "game=a", "title": "4 digits from 0 to 9"}, {"game": "bulls", "query": "", "title": "4 digits from 0 to 9"}]	t	f	open	1798568335	2
\.

SELECT pg_catalog.setval('public.players_id_seq', 2, true);

SELECT pg_catalog.setval('public.rooms_id_seq', 1, true);

ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);

ALTER TABLE ONLY public.duels
    ADD CONSTRAINT duels_pkey PRIMARY KEY (link_hash);

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_room_id_token_hash_key UNIQUE (room_id, token_hash);

ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT rooms_code_key UNIQUE (code);

ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT rooms_host_hash_key UNIQUE (host_hash);

ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT rooms_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_room_id_fkey FOREIGN KEY (room_id) REFERENCES public.rooms(id) ON DELETE CASCADE;
