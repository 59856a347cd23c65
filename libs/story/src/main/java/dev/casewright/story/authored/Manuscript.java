package dev.casewright.story.authored;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Names;
import dev.casewright.logic.puzzle.Category;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.mystery.draw.AuthoredCase;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** An author's own puzzle on its way to a story: whether its names can be told, and which of them are the suspects. */
public final class Manuscript {
    /** They mark the blanks in a theme's lines. */
    private static final String BRACES = "{}";
    /** They mark the choices, and a category's name becomes part of a line. */
    private static final String CHOICES = "<>|";

    private final Puzzle puzzle;

    /** Raises {@code BadInputException} for a name that no story could hold. */
    public Manuscript(Puzzle puzzle) {
        this.puzzle = puzzle;
        for (int i = 0; i < puzzle.categories().size(); i++) {
            check(puzzle.categories().get(i), "categories[" + i + "]");
        }
    }

    /**
     * The record, yet to be told.
     *
     * @param suspects the name of their category, or null to have it found
     * @param notes hears of each thing that was decided for the author
     */
    public PuzzleRecord record(
            @Nullable String suspects, @Nullable String theme, @Nullable String seed, Consumer<String> notes) {
        int people = suspects == null ? likeliestSuspects(notes) : named(suspects);
        int rival = Names.indexOf("suspect", names());
        if (rival >= 0 && rival != people) {
            throw new BadInputException(
                    "categories[" + rival + "].name",
                    "only the suspects' category can be called \"suspect\"; rename it");
        }
        return AuthoredCase.of(puzzle, people, theme, seed, notes);
    }

    private int named(String suspects) {
        int position = Names.indexOf(suspects, names());
        if (position < 0) {
            throw new BadInputException(
                    "categories",
                    "no category " + Names.quote(suspects) + " for the suspects; " + Names.advice(suspects, names()));
        }
        return position;
    }

    private int likeliestSuspects(Consumer<String> notes) {
        int exact = Names.indexOf("suspect", names());
        if (exact >= 0) {
            return exact;
        }
        List<String> nouns = names().stream().map(Phrasebook::noun).toList();
        int position = Stream.of(Phrasebook.PEOPLE, Phrasebook.ROLES, Phrasebook.KINDS)
                .flatMap(List::stream)
                .filter(nouns::contains)
                .map(nouns::indexOf)
                .findFirst()
                .or(() -> puzzle.categories().stream()
                        .filter(OwnWords::areNames)
                        .map(puzzle.categories()::indexOf)
                        .findFirst())
                .orElse(0);
        notes.accept("the suspects are its category " + Names.quote(names().get(position)));
        return position;
    }

    private List<String> names() {
        return puzzle.categories().stream().map(Category::name).toList();
    }

    private static void check(Category category, String place) {
        refuse(category.name(), BRACES + CHOICES, place + ".name");
        if (Names.key(category.name()).equals("file")
                && category.items().stream().anyMatch(item -> item.matches("(?i)f\\d+"))) {
            throw new BadInputException(
                    place + ".name", "its items would be taken for the case's own files on the board; rename it");
        }
        for (int i = 0; i < category.items().size(); i++) {
            refuse(category.items().get(i), BRACES, place + ".items[" + i + "]");
        }
        category.attributes().forEach((name, column) -> {
            refuse(name, BRACES + CHOICES, place + ".attributes");
            column.forEach(value -> refuse(value, BRACES, place + ".attributes"));
        });
    }

    private static void refuse(String name, String marks, String place) {
        int at = StringUtils.indexOfAny(name, marks);
        if (at >= 0) {
            throw new BadInputException(
                    place,
                    Names.quote(name) + " holds " + name.charAt(at)
                            + ", which has a meaning of its own in a story's lines; rename it");
        }
    }
}
