package dev.casewright.shapes.game;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.Json;
import dev.casewright.kinds.PlainNarrator;
import dev.casewright.shapes.puzzle.ShapesRecord;
import dev.casewright.shapes.row.Row;
import java.util.List;

/** Gives a puzzle its title, and words hints. It never looks at the rule, so it can't give it away. */
public final class ShapesNarrator extends PlainNarrator {
    private static final List<String> PLACES = List.of("first", "second", "third", "fourth");
    private static final int THE_ROW = 2;
    private static final int ITS_LABEL = 3;

    public ShapesNarrator() {
        super("examples");
    }

    @Override
    public String kind() {
        return ShapesRecord.KIND;
    }

    @Override
    public Hint wordHint(PuzzleRecord record, JsonNode json, int tier) {
        Advice advice = Json.bind(json, Advice.class);
        Row row = new Row(advice.index());
        // A row to try is no help to a player who can try none.
        int told = advice.canTry() ? tier : ITS_LABEL;
        ObjectNode details = Json.object()
                .put("type", "try-row")
                .put("from", advice.from())
                .put("change", advice.change().member())
                .set("places", Json.tree(advice.places()));
        if (told >= THE_ROW) {
            details.set("row", row.toJson());
        }
        if (told >= ITS_LABEL) {
            details.put("fits", advice.fits());
        }
        String start = "Row " + advice.from() + " " + Words.label(advice.fromFits()) + ". ";
        String text = switch (told) {
            case ITS_LABEL -> "Change " + change(advice) + " to get: " + row.words() + ". " + lesson(advice);
            case THE_ROW -> "Change " + change(advice) + ", and try: " + row.words() + ".";
            default -> "See what happens when you change " + change(advice) + ".";
        };
        return new Hint(start + text, details);
    }

    @Override
    protected ObjectNode storyOf(PuzzleRecord record) {
        return Words.story(ShapesRecord.of(record).examples());
    }

    private static String change(Advice advice) {
        if (advice.places().size() == Row.LENGTH) {
            return "all of its " + advice.change().word() + "s and nothing else";
        }
        String plural = advice.places().size() == 1 ? "" : "s";
        String places = Words.list(
                advice.places().stream().map(place -> PLACES.get(place - 1)).toList());
        return "the " + advice.change().word() + plural + " of its " + places + " shape" + plural;
    }

    private static String lesson(Advice advice) {
        String label = advice.fits() == advice.fromFits()
                ? "That row " + Words.label(advice.fits()) + (advice.fits() ? " too." : " either.")
                : "That row " + Words.label(advice.fits()) + ", so the "
                        + advice.change().word() + "s matter.";
        return advice.ruledOut() == 0
                ? label
                : label + " It tells against " + advice.ruledOut() + " of " + advice.weighed() + " ideas that fit "
                        + (advice.allFit() ? "every row so far." : "the rows so far, or come nearest to it.");
    }
}
