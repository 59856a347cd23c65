package dev.casewright.cli.browse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.cli.console.Facts;
import dev.casewright.cli.console.Text;
import dev.casewright.kinds.Curator;
import dev.casewright.kinds.Printer;
import dev.casewright.kinds.Roles;
import dev.casewright.kinds.Simulator;
import java.util.List;
import java.util.stream.Collectors;

/** What the shell says of one record, by asking its kind. Only the question and the summary are free of spoilers. */
final class Pages {
    private final Roles<Curator> curators = Roles.load(Curator.class);
    private final Roles<Printer> printers = Roles.load(Printer.class);
    private final Roles<Simulator> simulators = Roles.load(Simulator.class);

    List<Curator> curators() {
        return curators.all();
    }

    String question(PuzzleRecord record) {
        Curator curator = curators.of(record.kind());
        List<String> harmless = curator.vocabulary().harmlessTags(record);
        long hidden = record.tags().stream().distinct().count() - harmless.size();
        String held = hidden == 0 ? "" : " (and " + hidden + " about the answer, which info shows)";
        return Text.hang("Origin: ", curator.origin(record)) + "\n" + Text.hang("Tags:   ", listed(harmless) + held)
                + "\n\n" + printers.of(record.kind()).question(record);
    }

    String summary(PuzzleRecord record) {
        Curator curator = curators.of(record.kind());
        return Facts.caption(record, curator) + " | "
                + listed(curator.vocabulary().harmlessTags(record));
    }

    String answer(PuzzleRecord record) {
        return printers.of(record.kind()).answer(record);
    }

    String afresh(PuzzleRecord record, int count) {
        return curators.of(record.kind()).afresh(record, count);
    }

    String simulation(PuzzleRecord record) {
        return simulators.all().stream()
                .filter(simulator -> simulator.kind().equals(record.kind()))
                .findFirst()
                .map(simulator -> simulator.simulate(record))
                .orElse("A " + record.kind()
                        + " puzzle has no plays to simulate. To ask the engine about it, type gen.");
    }

    String info(PuzzleRecord record) {
        Curator curator = curators.of(record.kind());
        String options = record.options()
                .propertyStream()
                .map(option -> curator.answerOptions().contains(option.getKey())
                        ? option.getKey() + "=(the answer)"
                        : setting(option.getKey(), option.getValue()))
                .collect(Collectors.joining(", "));
        String facts = Text.table(List.of(
                List.of("id", record.id()),
                List.of("kind", record.kind()),
                List.of("origin", curator.origin(record)),
                List.of("seed", record.seed()),
                List.of("candidate", String.valueOf(record.candidate())),
                List.of("generator", String.valueOf(record.generator())),
                List.of("options", options.isEmpty() ? "none" : options),
                List.of("tags", listed(record.tags()))));
        return facts + "\nStats:\n" + Facts.statTable(record);
    }

    /** An object is taken apart, so that its line can be wrapped between the members. */
    private static String setting(String name, JsonNode value) {
        return value.isObject() && !value.isEmpty()
                ? value.propertyStream()
                        .map(member -> setting(name + "." + member.getKey(), member.getValue()))
                        .collect(Collectors.joining(", "))
                : name + "=" + value;
    }

    private static String listed(List<String> tags) {
        return tags.isEmpty() ? "none" : String.join(", ", tags);
    }
}
