package dev.casewright.wordplay.notation;

import dev.casewright.wordplay.board.Play;
import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.tiles.Rack;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A game between two players, whole or broken off. */
public final class GameLog {
    private final String id;
    private final List<Player> players;
    private final String lexicon;
    private final List<Event> events;
    private final List<Turn> turns;
    private final @Nullable Turn openTurn;
    private final int nextPlayer;
    private final Commentary commentary;
    private final List<String> warnings;

    GameLog(
            String id,
            List<Player> players,
            String lexicon,
            Replay replay,
            Commentary commentary,
            List<String> warnings) {
        this.id = id;
        this.players = List.copyOf(players);
        this.lexicon = lexicon;
        this.events = replay.events();
        this.turns = replay.turns();
        this.openTurn = replay.openTurn();
        this.nextPlayer = replay.onTurn();
        this.commentary = commentary;
        this.warnings = List.copyOf(warnings);
    }

    public static Builder builder(String id, String lexicon, Player first, Player second) {
        return new Builder(id, lexicon, List.of(first, second));
    }

    /** Fit to be a file's name. */
    public String id() {
        return id;
    }

    public List<Player> players() {
        return players;
    }

    /** The name of the word list that the game was played with, or empty if its source doesn't say. */
    public String lexicon() {
        return lexicon;
    }

    public List<Turn> turns() {
        return turns;
    }

    /** The position that a game broken off stands in, if the rack is given. Nothing was played, so it has a pass. */
    public Optional<Turn> openTurn() {
        return Optional.ofNullable(openTurn);
    }

    /** The last score of player 0 or 1. */
    public int score(int player) {
        return events.stream()
                .filter(event -> event.player() == player)
                .reduce((earlier, later) -> later)
                .map(Event::total)
                .orElse(0);
    }

    /** Where the source's arithmetic is not ours, each beginning with its line. */
    public List<String> warnings() {
        return warnings;
    }

    List<Event> events() {
        return events;
    }

    int nextPlayer() {
        return nextPlayer;
    }

    Commentary commentary() {
        return commentary;
    }

    /** Records a game as it is played, and keeps its board and scores. Players 0 and 1 take turns. */
    public static final class Builder {
        private final String id;
        private final String lexicon;
        private final List<Player> players;
        private final Replay replay = new Replay();

        private Builder(String id, String lexicon, List<Player> players) {
            this.id = id;
            this.lexicon = lexicon;
            this.players = players;
        }

        public int onTurn() {
            return replay.onTurn();
        }

        /** As the player on turn sees it, holding this rack. */
        public Position position(Rack rack) {
            return replay.position(onTurn(), rack);
        }

        /** A turn of the player on turn, with the rack held before it. */
        public Builder play(Rack rack, Play play) {
            int points =
                    play instanceof Play.Placement placement ? replay.board().score(placement) : 0;
            return add(onTurn(), rack, new Deed.Move(play), points);
        }

        /** The player who has just played gains twice the value of the opponent's tiles. */
        public Builder goOut(Rack opponentsTiles) {
            return add(1 - onTurn(), Rack.EMPTY, new Deed.GoingOut(opponentsTiles), 2 * opponentsTiles.value());
        }

        /** The player loses the value of the tiles held, as both do when nobody goes out. */
        public Builder penalise(int player, Rack held) {
            return add(player, held, new Deed.RackPenalty(held), -held.value());
        }

        public GameLog build() {
            return new GameLog(id, players, lexicon, replay, Commentary.NONE, List.of());
        }

        private Builder add(int player, Rack rack, Deed deed, int points) {
            replay.add(new Event(player, rack, deed, points, replay.total(player) + points));
            return this;
        }
    }
}
