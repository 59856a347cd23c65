-- A backend's own names for a game's player and for its request, which every public event of the game repeats.
alter table game add column player_id text, add column correlation_id text;

create index game_requested on game (owner, correlation_id) where correlation_id is not null;
