package dev.casewright.shapes.game;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;
import dev.casewright.kinds.Ending;
import dev.casewright.kinds.Tally;
import dev.casewright.shapes.puzzle.Example;
import dev.casewright.shapes.puzzle.ShapesRecord;
import dev.casewright.shapes.row.Colour;
import dev.casewright.shapes.row.Piece;
import dev.casewright.shapes.row.Row;
import dev.casewright.shapes.row.Type;
import dev.casewright.shapes.rule.NamedRule;
import dev.casewright.shapes.sample.Examples;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Goes through the rows of a game that is over, and says which rival rules each put an end to. */
final class Debrief {
    private static final int MOST_NAMED = 4;

    private final ShapesRecord record;
    private final Ledger ledger;
    private final List<Example> known;

    Debrief(ShapesRecord record, Ledger ledger, List<Example> known) {
        this.record = record;
        this.ledger = ledger;
        this.known = known;
    }

    ObjectNode toJson(Tally tally) {
        Score score = Score.of(tally, ledger);
        ObjectNode debrief = Json.object()
                .put("ending", tally.ending().label())
                .put(
                        "summary",
                        how(tally.ending()) + " The rule was: " + record.rule().name() + ".");
        ArrayNode rows = debrief.putArray("rows");
        List<List<Ideas.Idea>> ended = Ideas.of(record.rulebook()).endedBy(known);
        List<NamedRule> standing = new ArrayList<>(record.rulebook().all());
        for (int i = 0; i < known.size(); i++) {
            Example example = known.get(i);
            List<NamedRule> ruledOut = standing.stream()
                    .filter(rival -> rival.rule().test(example.row()) != example.fits())
                    .toList();
            standing.removeAll(ruledOut);
            rows.add(account(i, ruledOut, ended.get(i)));
        }
        return tally.reckoning(debrief, Json.tree(score), score.total());
    }

    private String how(Ending ending) {
        return switch (ending) {
            case SOLVED ->
                ledger.stated() ? "You stated the rule." : "You classified " + Ledger.GOAL + " rows running.";
            case OUT_OF_ATTEMPTS -> "You ran out of misses and statements.";
            case GAVE_UP -> "You gave up.";
            case TIMED_OUT -> "Your time ran out.";
        };
    }

    private ObjectNode account(int index, List<NamedRule> ruledOut, List<Ideas.Idea> ideas) {
        Example example = known.get(index);
        Optional<Mend> mend = example.fits() ? Optional.empty() : mendOf(example.row());
        Optional<String> sort = example.fits() ? Optional.empty() : Examples.nearMiss(record.rule(), example.row());
        boolean nearMiss = mend.isPresent() || sort.isPresent();
        ObjectNode json = example.toJson().put("nearMiss", nearMiss);
        mend.ifPresent(found -> json.set("mended", found.row().toJson()));
        ArrayNode rivals = json.putArray("ruledOut");
        ruledOut.forEach(rival -> rivals.addObject().put("rule", rival.id()).put("name", rival.name()));

        List<String> names = new ArrayList<>(inBrief(ruledOut));
        int deed = index - record.examples().size();
        String statement = deed < 0 ? null : ledger.deeds().get(deed).statement();
        if (statement != null) {
            names.add("your rule \"" + statement + "\"");
        }
        // The examples leave no rival in the catalogue, so what a later row ends is a blend of two.
        if (ruledOut.isEmpty() && !ideas.isEmpty()) {
            names.add((ideas.size() == 1 ? "the idea" : ideas.size() + " ideas such as") + " \""
                    + ideas.get(0).name() + "\"");
        }
        String text = "Row " + (index + 1) + " "
                + (nearMiss ? "is a near miss" : Words.label(example.fits()))
                + sort.map(name -> " (" + name + ")").orElse("")
                + mend.map(Mend::words).orElse("") + ".";
        return json.put("text", names.isEmpty() ? text : text + " It ruled out " + Words.list(names) + ".");
    }

    /** A first row may end twenty rules. Those that the other rows suit best are the ones that a player may have held. */
    private List<String> inBrief(List<NamedRule> rivals) {
        Stream<String> closestFirst = rivals.stream()
                .sorted(Comparator.comparingLong(rival -> known.stream()
                        .filter(row -> !row.agreesWith(rival.rule()))
                        .count()))
                .map(rival -> "\"" + rival.name() + "\"");
        int named = MOST_NAMED - 1;
        return rivals.size() <= MOST_NAMED
                ? closestFirst.toList()
                : Stream.concat(closestFirst.limit(named), Stream.of((rivals.size() - named) + " other rules"))
                        .toList();
    }

    /** A change of one shape that makes the row fit: of its colour or its type alone, if that will do. */
    private Optional<Mend> mendOf(Row row) {
        return IntStream.range(0, Row.LENGTH)
                .boxed()
                .flatMap(place -> Colour.ALL.stream()
                        .flatMap(colour -> Type.ALL.stream().map(type -> Mend.of(row, place, new Piece(colour, type)))))
                .filter(mend -> record.rule().rule().test(mend.row()))
                .min(Comparator.comparing(Mend::changesBoth));
    }

    private record Mend(Row row, int place, Piece was) {
        static Mend of(Row row, int place, Piece piece) {
            List<Piece> pieces = new ArrayList<>(row.pieces());
            Piece was = pieces.set(place, piece);
            return new Mend(Row.of(pieces), place, was);
        }

        boolean changesBoth() {
            return row.piece(place).colour() != was.colour() && row.piece(place).type() != was.type();
        }

        String words() {
            return ": it would fit if shape " + (place + 1) + " were a "
                    + row.piece(place).words();
        }
    }
}
