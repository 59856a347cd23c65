package dev.casewright.wordplay.game;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.input.Json;
import dev.casewright.kinds.Assessor;
import dev.casewright.wordplay.board.Play;
import dev.casewright.wordplay.board.Play.Placement;
import dev.casewright.wordplay.moves.Scored;
import dev.casewright.wordplay.puzzle.WordplayRecord;
import dev.casewright.wordplay.words.Lexicons;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** Follows how near a player's tries come to the best play, under the names that the hint rules know. */
public final class WordplayAssessor implements Assessor {
    /** A try with this many plays above it is no nearer than none. */
    private static final int HORIZON = 100;

    @Override
    public String kind() {
        return WordplayRecord.KIND;
    }

    @Override
    public SortedMap<String, Double> measure(JsonNode position) {
        List<Attempt> attempts = Situation.read(position).attempts();
        int above = HORIZON;
        int gains = 0;
        for (Attempt attempt : attempts) {
            if (attempt.hasRank() && attempt.rank() - 1 < above) {
                above = attempt.rank() - 1;
                gains++;
            }
        }
        SortedMap<String, Double> metrics = new TreeMap<>();
        metrics.put("density", (double) attempts.size());
        metrics.put("notes", (double) attempts.size() - gains);
        metrics.put("coverage", 1 - (double) above / HORIZON);
        // One gain is counted in advance, so that it falls even with a first try.
        metrics.put("accuracy", (1.0 + gains) / (1 + attempts.size()));
        metrics.put("open_cells", (double) above);
        return metrics;
    }

    @Override
    public JsonNode advise(JsonNode position) {
        return Json.tree(Situation.read(position).answer());
    }

    /** The best placement in an area where no best play lays a tile. A board with no such area gets the truth. */
    @Override
    public JsonNode mislead(JsonNode json) {
        Situation situation = Situation.read(json);
        return Json.tree(
                Ranking.reading(situation.position(), Lexicons.find(situation.lexicon()), WordplayAssessor::decoy)
                        .map(Written::of)
                        .orElse(situation.answer()));
    }

    static Optional<Play> decoy(List<Scored> bestFirst) {
        List<Play> best = bestFirst.stream()
                .takeWhile(play -> play.equity() == bestFirst.get(0).equity())
                .map(Scored::play)
                .toList();
        return bestFirst.stream()
                .map(Scored::play)
                .filter(play ->
                        play instanceof Placement placement && best.stream().noneMatch(Area.of(placement)::isTouchedBy))
                .findFirst();
    }
}
