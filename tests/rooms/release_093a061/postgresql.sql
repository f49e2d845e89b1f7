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
\.

COPY public.players (id, room_id, token_hash, number, name, current, arrived, attempts, revision) FROM stdin;
4	1	44b22dca24a351c562b6678252670c0080af587ee65b0bd21b0c52f4c1ae82f8	4	さくら	1	1798733582	{}	0
3	1	aea2b797f2804c1086012b6c06f0ae9e017786997993f9cbe9647feede73838c	3	Bob	6	1798733582	{"1": {"query": "mode=you&game=ditAs4bjpIOinK62kktMK5zPwX93Cz1C&guesses=6057", "revision": 1, "moves": 1, "hints": 0, "solved": false, "seconds": 0, "acted": 1798733582}, "2": {"query": "mode=you&game=a&guesses=7148", "revision": 1, "moves": 1, "hints": 0, "solved": false, "seconds": 0, "acted": 1798733582}, "3": {"query": "mode=you&places=3&base=5&lowest=1&clues=132%3A2b0c&game=CBznruSPN4YoXNYo1cQ86xWox1eC5Ztv&guesses=241", "revision": 1, "moves": 1, "hints": 0, "solved": false, "seconds": 0, "acted": 1798733582}, "4": {"query": "mode=you&game=2026-03-14&public=1&guesses=9246", "revision": 1, "moves": 1, "hints": 0, "solved": false, "seconds": 0, "acted": 1798733582}, "5": {"query": "mode=you&preset=mastermind&lowest=1&game=t-yotndC9BkCnAyYjXy3_JCDzSxxRGUR&guesses=5544", "revision": 1, "moves": 1, "hints": 0, "solved": false, "seconds": 0, "acted": 1798733582}, "6": {"query": "mode=you&zero=0&game=IStpj_CarTiTMGYiWRBBDTE0zoQ7_xKa&guesses=4195", "revision": 1, "moves": 1, "hints": 0, "solved": false, "seconds": 0, "acted": 1798733582}}	11
1	1	36c2bde3e5acdf43c824417b96fd0b2d9e5ffb24e19f3149a34bb6205f18cf23	1	Ann	8	1798733582	{"1": {"query": "mode=you&game=Tsq5JWyOwt95XXkLZsumoYWJBV-nLG3X&guesses=3914%2C4193", "revision": 2, "moves": 2, "hints": 0, "solved": true, "seconds": 0, "acted": 1798733582}, "2": {"query": "mode=you&game=a&guesses=7148%2C8417", "revision": 2, "moves": 2, "hints": 0, "solved": true, "seconds": 0, "acted": 1798733582}, "3": {"query": "mode=you&places=3&base=5&lowest=1&clues=132%3A2b0c&game=fVmgkv8gmI_m73lZ4rlD8h0P-hyJWNZu&guesses=243%2C342", "revision": 2, "moves": 2, "hints": 0, "solved": true, "seconds": 0, "acted": 1798733582}, "4": {"query": "mode=you&game=2026-03-14&public=1&guesses=9246%2C6429", "revision": 2, "moves": 2, "hints": 0, "solved": true, "seconds": 0, "acted": 1798733582}, "5": {"query": "mode=you&preset=mastermind&lowest=1&game=fOEiq1AgwIzmpST-twnWudqQH7sg6PCJ&guesses=2654%2C4562", "revision": 2, "moves": 2, "hints": 0, "solved": true, "seconds": 0, "acted": 1798733582}, "6": {"query": "mode=you&zero=0&game=zRhSXpb6k5QrydjcWjx_729enJIuuBzF&guesses=1836%2C6381", "revision": 2, "moves": 2, "hints": 0, "solved": true, "seconds": 0, "acted": 1798733582}, "7": {"query": "puzzle=TO+%2B+GO+%3D+OUT&show=play&digits=T2", "revision": 2, "moves": 1, "hints": 1, "solved": false, "seconds": 0, "acted": 1798733582}, "8": {"query": "board=star&pegs=6%2C7&finish=5&moves=7-5", "revision": 1, "moves": 1, "hints": 0, "solved": true, "seconds": 0, "acted": 1798733582}}	22
5	2	abf8a2fc7d62e1a7f1ea8de8ef75bb4000f44f2109a4c31099836cdb5ca351fd	1	Di	1	1798733582	{"1": {"query": "puzzle=TO+%2B+GO+%3D+OUT&show=play&digits=T2", "revision": 1, "moves": 1, "hints": 0, "solved": false, "seconds": 0, "acted": 1798733582}}	1
\.

COPY public.rooms (id, code, host_hash, title, puzzles, allows_hints, hides_names, state, used, joined) FROM stdin;
1	10049097	419e99cc9936dadf502d153c8989311b63c1509ba9e8293a4159b3b13997cec5	7B, п’ятниця	[{"game": "bulls", "query": "", "title": "4 digits from 0 to 9"}, {"game": "bulls", "query": "game=a", "title": "4 digits from 0 to 9"}, {"game": "bulls", "query": "places=3&base=5&lowest=1&clues=132%3A2b0c&level=2", "title": "Level 2: 3 digits from 1 to 4"}, {"game": "bulls", "query": "game=2026-03-14&public=1&daily=2026-03-14", "title": "4 digits from 0 to 9"}, {"game": "bulls", "query": "preset=mastermind&lowest=1", "title": "Mastermind"}, {"game": "bulls", "query": "zero=0", "title": "4 digits from 0 to 9, with no leading 0"}, {"game": "cryptarithm", "query": "puzzle=TO+%2B+GO+%3D+OUT&show=play", "title": "TO + GO = OUT"}, {"game": "pegs", "query": "board=star&pegs=6%2C7&finish=5&level=1", "title": "Level 1: Star, 2 pegs"}]	t	f	locked	1798733582	4
2	46771320	a732588f66dd2ba72f16acb50fdf9cc78bbf78294dc1b036844c896202403edb		[{"game": "cryptarithm", "query": "puzzle=TO+%2B+GO+%3D+OUT&show=play", "title": "TO + GO = OUT"}]	f	f	closed	1798733582	1
\.

SELECT pg_catalog.setval('public.players_id_seq', 5, true);

SELECT pg_catalog.setval('public.rooms_id_seq', 2, true);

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
