package dev.casewright.wordplay.game;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.wordplay.board.Board;
import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.moves.Leaves;
import dev.casewright.wordplay.moves.MoveGenerator;
import dev.casewright.wordplay.moves.Scored;
import dev.casewright.wordplay.tiles.Rack;
import dev.casewright.wordplay.words.Lexicon;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** All the plays of a position, kept as the best few and the equities of the rest. */
final class Ranking {
    static final int TOP = 10;

    private static final int REMEMBERED = 32;
    private static final Map<Key, Ranking> RECENT =
            Collections.synchronizedMap(new LinkedHashMap<>(REMEMBERED, 1, true) {
                private static final long serialVersionUID = 1L;

                @Override
                protected boolean removeEldestEntry(Map.Entry<Key, Ranking> eldest) {
                    return size() > REMEMBERED;
                }
            });

    private final List<Scored> top;
    /** Highest first. */
    private final double[] equities;

    private Ranking(List<Scored> all) {
        top = List.copyOf(all.subList(0, Math.min(TOP, all.size())));
        equities = all.stream().mapToDouble(Scored::equity).toArray();
    }

    static Ranking of(Position position, Lexicon lexicon) {
        Key key = new Key(position.board(), position.rack(), lexicon.reference());
        Ranking known = RECENT.get(key);
        return known != null ? known : workOut(key, position, lexicon);
    }

    /** It looks again, since a daily's first players all queue here for the same position. */
    private static synchronized Ranking workOut(Key key, Position position, Lexicon lexicon) {
        Ranking known = RECENT.get(key);
        if (known == null) {
            known = reading(position, lexicon, Ranking::new);
            RECENT.put(key, known);
        }
        return known;
    }

    /** One position at a time, since two blanks give tens of thousands of plays and a service's heap is small. */
    static synchronized <T> T reading(Position position, Lexicon lexicon, Function<List<Scored>, T> bestFirst) {
        return bestFirst.apply(new MoveGenerator(lexicon.all(), Leaves.fitted()).all(position));
    }

    List<Scored> top() {
        return top;
    }

    int size() {
        return equities.length;
    }

    /** Plays of equal equity share a rank. */
    int rankOf(Scored play) {
        return 1
                + (int) Arrays.stream(equities)
                        .takeWhile(equity -> equity > play.equity())
                        .count();
    }

    private record Key(Board board, Rack rack, JsonNode lexicon) {}
}
