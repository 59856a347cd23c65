package dev.casewright.kinds;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.input.Field;
import dev.casewright.input.Names;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;

/** Tells which kind an author's puzzle is of: by its {@code kind} if it names one, and otherwise by its members. */
public final class Examiners {
    private final Roles<Examiner> examiners = Roles.load(Examiner.class);

    /** Raises {@code BadInputException} if the entry looks like no kind's puzzle. */
    public Examiner of(Field entry) {
        if (entry.node().isArray()) {
            throw entry.bad("expected a puzzle, not a list; put each puzzle on a line of its own, with no brackets"
                    + " around them, or in YAML put --- between them");
        }
        Field kind = entry.get("kind");
        Field puzzle = entry.get("puzzle").isPresent() ? entry.get("puzzle") : entry;
        return examiners
                .find(kind.node().asText())
                .or(() -> marked(puzzle, (member, marks) -> marks.contains(member)))
                .or(() -> marked(entry, (member, marks) -> marks.contains(member)))
                // Whoever owns a misspelt member has the most to say about it.
                .or(() -> marked(
                        puzzle, (member, marks) -> Names.nearest(member, marks).isPresent()))
                .or(() -> kind.isPresent() ? Optional.of(examiners.named(kind)) : Optional.empty())
                .orElseThrow(() -> puzzle.bad("expected a puzzle, with " + usualMarks()));
    }

    /** The entry that a line in some kind's own notation stands for. */
    public Optional<JsonNode> entryOf(String line) {
        return examiners.all().stream()
                .flatMap(examiner -> examiner.entryOf(line).stream())
                .findFirst();
    }

    /** Whether a value has a member by which some kind's puzzles are known. */
    public boolean recognise(JsonNode value) {
        return marked(Field.root(value), (member, marks) -> marks.contains(member))
                .isPresent();
    }

    private Optional<Examiner> marked(Field puzzle, BiPredicate<String, List<String>> isMark) {
        return examiners.all().stream()
                .filter(examiner -> puzzle.node()
                        .propertyStream()
                        .anyMatch(member -> isMark.test(member.getKey(), examiner.marks())))
                .findFirst();
    }

    private String usualMarks() {
        return examiners.all().stream()
                .map(examiner -> Names.quote(examiner.marks().get(0)) + " for the kind " + examiner.kind())
                .collect(Collectors.joining(" or "));
    }
}
