package dev.casewright.story.narration;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Names;
import dev.casewright.logic.generate.Hallmark;
import dev.casewright.logic.puzzle.Category;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.random.Dice;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.mystery.casefile.Layout;
import dev.casewright.mystery.casefile.Part;
import dev.casewright.story.theme.Theme;
import dev.casewright.story.theme.Vocabulary;
import dev.casewright.story.wording.Lexicon;
import dev.casewright.story.wording.Telling;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Gives a drawn puzzle's items the names of a theme. It never sees the solution. */
final class Casting {
    /** More would bring the best-informed witness into every case. */
    private static final int AUDITIONS = 3;

    private static final String USUAL_VALENCE = "perpetrator";

    private static final int NOON = 12;

    private Casting() {}

    /** A record's puzzle with its secrets and hours as they were drawn, before any theme named them. */
    static Puzzle unnamed(PuzzleRecord record) {
        Puzzle puzzle = CaseRecord.of(record).puzzle();
        if (record.telling() == null) {
            return puzzle;
        }
        Lexicon lexicon = Telling.lexicon(record);
        List<Category> categories = new ArrayList<>();
        for (Category category : puzzle.categories()) {
            List<String> items = categories.size() == CaseRecord.SECRETS
                    ? puzzle.itemsOf(CaseRecord.SECRETS).stream()
                            .map(secret -> lexicon.secret(secret).transgression())
                            .toList()
                    : category.isOrdered()
                            ? category.values().stream()
                                    .map(hour -> (hour - NOON) + "pm")
                                    .toList()
                            : category.items();
            categories.add(new Category(category.name(), items, category.attributes(), category.values()));
        }
        return new Puzzle(categories, puzzle.clues(), puzzle.culprit());
    }

    static Puzzle name(Puzzle drawn, Theme theme, Dice dice) {
        List<Category> named = new ArrayList<>();
        for (int position = 0; position < drawn.categories().size(); position++) {
            Category category = drawn.categories().get(position);
            String name = position == CaseRecord.SUSPECTS
                    ? category.name()
                    : vocabulary(position, theme).name();
            named.add(new Category(
                    name, names(position, category, theme, dice), category.attributes(), category.values()));
        }
        return new Puzzle(named, drawn.clues(), drawn.culprit());
    }

    private static List<String> names(int position, Category category, Theme theme, Dice dice) {
        if (position == CaseRecord.SUSPECTS) {
            return some(
                    theme.people(Part.SUSPECT).stream().map(Theme.Persona::name).toList(), category, dice);
        }
        Vocabulary vocabulary = vocabulary(position, theme);
        if (position == CaseRecord.SECRETS) {
            List<String> valences = category.attributes()
                    .getOrDefault(
                            Hallmark.VALENCE.label(),
                            Collections.nCopies(category.items().size(), USUAL_VALENCE));
            return IntStream.range(0, valences.size())
                    .mapToObj(i -> secret(category.items().get(i), valences.get(i), vocabulary, dice))
                    .toList();
        }
        List<String> names =
                vocabulary.entries().stream().map(Vocabulary.Entry::name).toList();
        if (names.isEmpty()) {
            return category.items();
        }
        return category.isOrdered() ? run(names, category, dice) : some(names, category, dice);
    }

    /** Each is whichever of a few could best know the clues in their files. */
    static List<Theme.Persona> witnesses(Theme theme, Lexicon lexicon, Layout layout, Dice dice) {
        List<Theme.Persona> free = new ArrayList<>(theme.people(Part.WITNESS));
        if (layout.witnesses() > free.size()) {
            throw new BadInputException("witnesses", "the theme has only " + free.size());
        }
        List<Theme.Persona> cast = new ArrayList<>();
        for (int index = 0; index < layout.witnesses(); index++) {
            Layout.Author author = new Layout.Author(Part.WITNESS, index);
            List<Topic> topics = layout.files().stream()
                    .filter(file -> file.author().equals(author))
                    .flatMap(file -> file.clues().stream())
                    .map(clue -> Topic.of(lexicon, lexicon.puzzle().clues().get(clue)))
                    .toList();
            Theme.Persona best = Collections.max(
                    dice.shuffled(free).subList(0, Math.min(AUDITIONS, free.size())),
                    Comparator.comparingLong(witness -> topics.stream()
                            .filter(topic -> topic.isKnownTo(witness))
                            .count()));
            free.remove(best);
            cast.add(best);
        }
        return cast;
    }

    private static Vocabulary vocabulary(int position, Theme theme) {
        if (position > theme.categories().size()) {
            throw new BadInputException(
                    "categories", "a story has at most " + (theme.categories().size() + 1));
        }
        return theme.categories().get(position - 1);
    }

    private static List<String> run(List<String> names, Category category, Dice dice) {
        int size = sizeOf(category, names);
        int first = dice.below(names.size() - size + 1);
        return names.subList(first, first + size);
    }

    private static int sizeOf(Category category, List<String> names) {
        if (category.items().size() > names.size()) {
            throw new BadInputException("size", "the theme has only " + names.size() + " names for " + category.name());
        }
        return category.items().size();
    }

    /** In alphabetical order, which tells nothing. */
    private static List<String> some(List<String> names, Category category, Dice dice) {
        return dice.shuffled(names).subList(0, sizeOf(category, names)).stream()
                .sorted()
                .toList();
    }

    private static String secret(String transgression, String valence, Vocabulary secrets, Dice dice) {
        List<String> fitting = secrets.entries().stream()
                .filter(entry -> entry.secret() != null
                        && transgression.equals(entry.secret().transgression())
                        && valence.equals(entry.secret().valence()))
                .map(Vocabulary.Entry::name)
                .toList();
        if (fitting.isEmpty()) {
            throw new BadInputException("theme", "has no secret for " + Names.quote(transgression));
        }
        return dice.pick(fitting);
    }
}
