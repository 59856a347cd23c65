package dev.casewright.shapes.game;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.input.Json;
import dev.casewright.kinds.Assessor;
import dev.casewright.shapes.puzzle.ShapesRecord;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Counts the ideas that still fit what a player has seen, under the names that the hint rules know. */
public final class ShapesAssessor implements Assessor {
    @Override
    public String kind() {
        return ShapesRecord.KIND;
    }

    @Override
    public SortedMap<String, Double> measure(JsonNode json) {
        Position position = Position.read(json);
        Ideas ideas = Ideas.of(position.rulebook());
        List<List<Ideas.Idea>> ended = ideas.endedBy(position.known());
        int examples = position.examples().size();
        // A right classification is no waste even if it tells nothing: it brings the win nearer.
        long idle = IntStream.range(0, position.deeds().size())
                .filter(i -> ended.get(examples + i).isEmpty()
                        && !position.deeds().get(i).correct())
                .count();
        double rivals =
                ideas.all().size() - 1.0 - ended.stream().mapToInt(List::size).sum();
        return new TreeMap<>(Map.of(
                "density",
                (double) position.deeds().size(),
                "notes",
                (double) idle,
                "coverage",
                1 - rivals / (ideas.all().size() - 1),
                "accuracy",
                accuracy(position.deeds()),
                "open_cells",
                rivals));
    }

    @Override
    public JsonNode advise(JsonNode position) {
        return Json.tree(new Adviser(Position.read(position)).best());
    }

    @Override
    public JsonNode mislead(JsonNode position) {
        return Json.tree(new Adviser(Position.read(position)).idlest());
    }

    /** It starts from one right answer, so that it falls with every miss, even for a player who has had no other. */
    private static double accuracy(List<Deed> deeds) {
        long answers =
                deeds.stream().filter(deed -> deed.act() != Act.EXPERIMENT).count();
        return (1.0 + deeds.stream().filter(Deed::correct).count()) / (1 + answers);
    }
}
