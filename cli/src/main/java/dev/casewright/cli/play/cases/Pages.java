package dev.casewright.cli.play.cases;

import dev.casewright.cli.console.Text;
import dev.casewright.mystery.casefile.Story;
import dev.casewright.story.text.Legend;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The parts of a case that a player asks to read. */
final class Pages {
    private Pages() {}

    static String story(Desk desk) {
        Story story = desk.story();
        List<String> parts = new ArrayList<>();
        parts.add(Text.heading(story.title()));
        for (String paragraph : story.plot().split("\n\n", -1)) {
            parts.add(Legend.read(paragraph).map(Pages::legend).orElseGet(() -> Text.wrap(paragraph)));
        }
        parts.add(Text.wrap(story.question()));
        return String.join("\n\n", parts);
    }

    static String cast(Desk desk) {
        return Text.table(desk.story().characters().stream()
                .map(person -> List.of(
                        person.name(), "(" + person.role().name().toLowerCase(Locale.ROOT) + ") " + person.sketch()))
                .toList());
    }

    static String glossary(Desk desk) {
        List<Story.Term> terms = desk.story().glossary();
        return terms.isEmpty()
                ? "This case uses no special phrases."
                : terms.stream()
                        .map(term -> Text.hang("- ", '"' + term.term() + "\": " + term.meaning()))
                        .collect(Collectors.joining("\n"));
    }

    static String files(List<Story.CaseFile> files) {
        return Text.table(files.stream()
                .map(file -> List.of(
                        file.id(), file.title() + " (" + Text.count(file.clues().size(), "clue") + ")"))
                .toList());
    }

    static String file(Story.CaseFile file) {
        StringBuilder text = new StringBuilder(file.text());
        file.clues().stream()
                .sorted(Comparator.comparingInt(Story.Span::start).reversed())
                .forEach(clue -> text.insert(clue.start(), clue.label() + " "));
        String particulars = Stream.of(
                        file.title().contains(file.author()) ? null : "From " + file.author(),
                        file.recipient() == null ? null : "To " + file.recipient(),
                        file.date())
                .filter(Objects::nonNull)
                .map(part -> Text.wrap(part) + "\n")
                .collect(Collectors.joining());
        return Text.heading(file.id() + ". " + file.title()) + "\n" + particulars + "\n" + Text.wrap(text.toString());
    }

    static String clues(Desk desk) {
        return Text.table(desk.story().files().stream()
                .flatMap(file -> file.clues().stream()
                        .map(clue -> Map.entry(
                                clue.echo() ? Integer.MAX_VALUE : number(clue),
                                List.of(clue.label(), sentence(file, clue) + " (" + file.id() + ")"))))
                .sorted(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .toList());
    }

    /** All that the grid doesn't show. */
    static String notes(Desk desk) {
        Stream<List<String>> notes = desk.pieces(Piece.NOTE).stream().map(note -> List.of(note.name(), note.label()));
        Stream<List<String>> links = desk.ties().stream()
                .filter(tie -> tie.claim().isEmpty() || !tie.label().isEmpty())
                .map(tie -> List.of(tie.from().name() + " → " + tie.to().name(), tie.label()));
        List<List<String>> rows = Stream.concat(notes, links).toList();
        return rows.isEmpty() ? "You have no notes or links yet." : Text.table(rows);
    }

    private static String legend(Legend legend) {
        List<List<String>> rows = legend.rows();
        return Text.wrap(legend.heading()) + "\n"
                + (rows.get(0).size() > 1
                        ? Text.table(rows)
                        : Text.hang("  ", rows.stream().map(row -> row.get(0)).collect(Collectors.joining(", "))));
    }

    private static String sentence(Story.CaseFile file, Story.Span clue) {
        return file.text().substring(clue.start(), clue.end());
    }

    private static int number(Story.Span clue) {
        return Integer.parseInt(clue.id().substring(1));
    }
}
