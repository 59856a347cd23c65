package dev.casewright.shapes.game;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.kinds.Edit;
import dev.casewright.kinds.Match;
import dev.casewright.kinds.RefusedException;
import dev.casewright.kinds.Ruling;
import dev.casewright.kinds.Tally;
import dev.casewright.shapes.puzzle.Example;
import dev.casewright.shapes.puzzle.ShapesRecord;
import dev.casewright.shapes.row.Row;
import dev.casewright.shapes.row.RowSet;
import dev.casewright.shapes.rule.Rule;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A game of shapes at one moment. */
final class ShapesMatch implements Match {
    private final PuzzleRecord stored;
    private final ShapesRecord record;
    private final Ledger ledger;
    private final List<Example> known;

    /** Null once there is nothing to classify. */
    private final @Nullable Row next;

    ShapesMatch(PuzzleRecord stored, Ledger ledger) {
        this.stored = stored;
        this.ledger = ledger;
        record = ShapesRecord.of(stored);
        known = Stream.concat(
                        record.examples().stream(), ledger.deeds().stream().map(Deed::shown))
                .toList();
        next = ledger.left().misses() > 0 && ledger.outcome() == Ruling.Outcome.PLAYING
                ? Dealer.deal(
                        record.rule(), ledger, known.stream().map(Example::row).collect(Collectors.toSet()))
                : null;
    }

    // Each part is written from its type, so that nothing else in the stored record can ride along.
    @Override
    public ObjectNode view(boolean over) {
        ObjectNode view = standing().put("goal", Ledger.GOAL);
        view.set("story", Words.story(record.examples()));
        record.examples().stream()
                .map(Example::toJson)
                .forEach(view.putObject("puzzle").putArray("examples")::add);
        ledger.deeds().stream().map(Deed::toJson).forEach(view.putArray("seen")::add);
        if (over) {
            view.remove("next");
            view.set("answer", stored.answer().<ObjectNode>deepCopy().retain("rule", "name", "text", "grade"));
        }
        return view;
    }

    @Override
    public ObjectNode debrief(Tally tally) {
        return new Debrief(record, ledger, known).toJson(tally);
    }

    @Override
    public Edit move(Field move) {
        throw new RefusedException(
                "no-moves", "A game of shapes has no board to move on. Classify a row, try one, or state the rule.");
    }

    @Override
    public Ruling act(String act, Field request) {
        return switch (Act.named(act)) {
            case CLASSIFICATION -> classify(request.allowOnly(List.of("fits")).get("fits"));
            case EXPERIMENT ->
                experiment(Row.read(request.allowOnly(List.of("row")).get("row")));
            case STATEMENT -> judge(request.allowOnly(List.of("rule")).get("rule"));
        };
    }

    @Override
    public JsonNode position() {
        return Json.tree(new Position(
                stored.options().path("rules").textValue(),
                record.rule().id(),
                record.examples().stream().map(example -> example.row().index()).toList(),
                ledger.deeds(),
                next == null ? null : next.index(),
                ledger.left().experiments()));
    }

    private Ruling classify(Field guess) {
        if (!guess.isPresent()) {
            throw guess.bad("missing; expected true or false");
        }
        boolean said = guess.flag();
        if (next == null) {
            throw new RefusedException("no-misses-left", "You have no misses left, so only stating the rule can win.");
        }
        boolean fits = fits(next);
        return ruling(
                new Deed(Act.CLASSIFICATION, next.index(), fits, said == fits, null),
                (said == fits ? "Right: that row " : "No: that row ") + Words.label(fits) + ".");
    }

    private Ruling experiment(Row row) {
        if (ledger.left().experiments() == 0) {
            throw new RefusedException("no-experiments-left", "You have no experiments left.");
        }
        if (row.equals(next)) {
            throw new RefusedException("row-in-play", "That is the row to classify. Build another; this cost nothing.");
        }
        int earlier = known.indexOf(new Example(row, fits(row)));
        if (earlier >= 0) {
            throw new RefusedException(
                    "already-seen",
                    "That is row " + (earlier + 1) + ", which " + Words.label(fits(row)) + ". This cost nothing.");
        }
        return ruling(
                new Deed(Act.EXPERIMENT, row.index(), fits(row), false, null),
                "Your row " + Words.label(fits(row)) + ".");
    }

    private Ruling judge(Field typed) {
        if (ledger.left().statements() == 0) {
            throw new RefusedException(
                    "no-statements-left",
                    "You have no statements left, so only a streak of " + Ledger.GOAL + " can win.");
        }
        Rule stated = read(typed);
        RowSet rows = stated.rows();
        RowSet hidden = record.rule().rule().rows();
        if (rows.equals(hidden)) {
            ObjectNode reply = Json.object().put("act", Act.STATEMENT.label()).put("correct", true);
            return ruling(ledger.withRuleStated(), reply.put("rule", stated.text()), "Yes: that is the rule.");
        }
        if (Position.statements(ledger.deeds()).contains(rows)) {
            throw new RefusedException(
                    "already-stated", "That means the same as a rule that you have stated already. This cost nothing.");
        }
        Row counter = rows.xor(hidden).simplest().orElseThrow();
        boolean fits = fits(counter);
        return ruling(
                new Deed(Act.STATEMENT, counter.index(), fits, false, stated.text()),
                "No. This row "
                        + (fits ? "fits the hidden rule, but not yours: " : "fits your rule, but not the hidden one: ")
                        + counter.words() + ".");
    }

    private static Rule read(Field typed) {
        String text = typed.text(Rule.LONGEST);
        try {
            return Rule.parse(text);
        } catch (BadInputException e) {
            throw typed.bad(e.place().isEmpty() ? e.reason() : e.place() + ": " + e.reason());
        }
    }

    // A counterexample may happen to be the row to classify, which then has to make way.
    private Ruling ruling(Deed deed, String text) {
        return ruling(ledger.after(deed, deed.shown().row().equals(next)), deed.toJson(), text);
    }

    private Ruling ruling(Ledger after, ObjectNode reply, String text) {
        reply.put("text", text).setAll(new ShapesMatch(stored, after).standing());
        return new Ruling(Edit.NONE, Json.tree(after), after.outcome(), reply, true);
    }

    private ObjectNode standing() {
        ObjectNode standing = Json.object().put("streak", ledger.streak()).set("left", Json.tree(ledger.left()));
        return next == null ? standing : standing.set("next", next.toJson());
    }

    private boolean fits(Row row) {
        return record.rule().rule().test(row);
    }
}
