package dev.casewright.story.authored;

import dev.casewright.input.Names;
import dev.casewright.logic.puzzle.Category;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.story.text.Prose;
import dev.casewright.story.theme.Diction;
import dev.casewright.story.theme.Theme;
import dev.casewright.story.theme.Vocabulary;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts grammar around an author's own names, of which it changes none. */
final class OwnWords {
    private static final String IT = "{it}";
    private static final String ITEM = "{item}";
    private static final Pattern HAS_ARTICLE = Pattern.compile("(?i)(?:the|an?|no) .*|none|nothing|[^ ]+['’]s .*");

    private static final Pattern ORDINAL =
            Pattern.compile("(?i)first|second|third|[a-z]+[^aeiou]th|\\d+(st|nd|rd|th)|ground|top");

    private final Puzzle puzzle;
    private final Theme theme;
    private final String peopleNoun;
    private final String suspectNoun;

    /** {@code peopleName} is the author's name for the first category. */
    OwnWords(Puzzle puzzle, String peopleName, Theme theme) {
        this.puzzle = puzzle;
        this.theme = theme;
        peopleNoun = Phrasebook.noun(peopleName);
        suspectNoun = Phrasebook.ROLES.contains(peopleNoun) ? peopleNoun : theme.suspectNoun();
    }

    String suspectNoun() {
        return suspectNoun;
    }

    /** One for every category, the suspects first. Where two would be spoken of alike, the later is told literally. */
    List<Vocabulary> vocabularies() {
        List<Vocabulary> all = new ArrayList<>(List.of(suspects()));
        Set<String> taken = new HashSet<>(phrases(all.get(0), people()));
        people().items().forEach(suspect -> taken.add(Names.key(called(suspect))));
        for (Category category :
                puzzle.categories().subList(1, puzzle.categories().size())) {
            Vocabulary chosen = Timeline.of(category)
                    .map(timeline -> timeline.words(
                            category, suspectNoun, theme.diction().vocabulary("hour")))
                    .or(() -> idiomatic(category, Phrasebook.noun(category.name())))
                    .filter(words -> Collections.disjoint(taken, phrases(words, category)))
                    .or(() -> Optional.of(literal(category, Phrasebook.noun(category.name()))))
                    .filter(words -> Collections.disjoint(taken, phrases(words, category)))
                    .orElseGet(() -> literal(category, category.name()));
            taken.addAll(phrases(chosen, category));
            all.add(chosen);
        }
        return all;
    }

    /** How the story names a suspect: "Okafor", "the doctor", or "the guest who lived in house 3". */
    String called(String suspect) {
        if (Phrasebook.KINDS.contains(peopleNoun)) {
            return HAS_ARTICLE.matcher(suspect).matches() ? suspect : "the " + suspect;
        }
        return Phrasebook.PEOPLE.contains(peopleNoun) || Phrasebook.ROLES.contains(peopleNoun) || areNames(people())
                ? suspect
                : idiomatic(people(), peopleNoun)
                        .orElseGet(() -> literal(people(), peopleNoun))
                        .words(suspect)
                        .who();
    }

    /** Whether the items could be people's names, going by their capitals. */
    static boolean areNames(Category category) {
        return Phrasebook.entryFor(Phrasebook.noun(category.name())).isEmpty()
                && !category.isOrdered()
                && !areColours(category)
                && category.items().stream()
                        .allMatch(item ->
                                Character.isLetter(item.codePointAt(0)) && !Character.isLowerCase(item.codePointAt(0)));
    }

    List<Theme.Axis> axes() {
        List<Theme.Axis> axes = new ArrayList<>();
        for (Category category : puzzle.categories()) {
            category.attributes().keySet().forEach(attribute -> axes.add(axis(category, attribute)));
        }
        return axes;
    }

    private Theme.Axis axis(Category category, String attribute) {
        boolean ofPeople = category.equals(people());
        String noun = Phrasebook.noun(category.name());
        String trait = Phrasebook.noun(attribute);
        boolean alsoACategory = puzzle.categories().stream()
                .anyMatch(other -> Phrasebook.noun(other.name()).equalsIgnoreCase(trait));
        String term = !ofPeople ? noun + " " + trait : alsoACategory ? "personal " + trait : trait;
        return new Theme.Axis(
                Diction.axisName(category.name(), attribute),
                "The " + trait + " of each is beside it.",
                term,
                ofPeople
                        ? "What the list of suspects gives as each one's " + trait + "."
                        : "The " + trait + " that the list gives for a suspect's " + noun + ".",
                Map.of(),
                List.of("had {value} as their " + term),
                List.of("had the same " + term),
                List.of("had the same " + term + " as"),
                List.of("did not have the same " + term),
                List.of("did not have the same " + term + " as"),
                Map.of());
    }

    /** Suspects have no predicates, but may be ordered. The noun keeps the author's name for them, for a retelling. */
    private Vocabulary suspects() {
        Category people = people();
        return new Vocabulary(
                people.name(),
                peopleNoun,
                "Suspects.",
                ITEM,
                ITEM,
                ITEM,
                null,
                List.of(),
                scale(people, peopleNoun),
                List.of());
    }

    private Optional<Vocabulary> idiomatic(Category category, String noun) {
        return Phrasebook.entryFor(noun).map(entry -> {
            UnaryOperator<String> it = item -> withArticle(item, category, noun, entry.article());
            List<String> forms = category.items().stream().map(it).distinct().toList();
            String who =
                    entry.who() != null && forms.size() == 1 ? entry.who().replace(IT, forms.get(0)) : "who {does}";
            List<Vocabulary.Entry> entries = category.items().stream()
                    .map(item -> new Vocabulary.Entry(
                            item,
                            entry.does().replace(IT, it.apply(item)),
                            entry.doesNot().replace(IT, it.apply(item)),
                            null))
                    .toList();
            return new Vocabulary(
                    category.name(),
                    noun,
                    heading(noun),
                    "the " + suspectNoun + " " + who,
                    entry.does().replace(IT, forms.get(0)),
                    entry.doesNot().replace(IT, forms.get(0)),
                    entry.verb(),
                    List.of(),
                    scale(category, noun),
                    entries);
        });
    }

    private Vocabulary literal(Category category, String noun) {
        return new Vocabulary(
                category.name(),
                noun,
                heading(noun),
                "the " + suspectNoun + " whose " + noun + " was " + ITEM,
                "had " + ITEM + " as their " + noun,
                "did not have " + ITEM + " as their " + noun,
                null,
                List.of(),
                scale(category, noun),
                List.of());
    }

    private static String heading(String noun) {
        return Prose.capital(noun) + ". Each suspect has one of these.";
    }

    private static String withArticle(String item, Category category, String noun, Phrasebook.Article article) {
        int first = item.codePointAt(0);
        if (item.matches("\\d+\\p{L}?|\\p{Lu}\\d*") && Phrasebook.NUMBERED.contains(noun)) {
            return noun + " " + ITEM;
        }
        if (article == Phrasebook.Article.NONE || HAS_ARTICLE.matcher(item).matches()) {
            return ITEM;
        }
        if (areColours(category) || (ORDINAL.matcher(item).matches() && Phrasebook.NUMBERED.contains(noun))) {
            return "the " + ITEM + " " + noun;
        }
        return Character.isLowerCase(first) || (article == Phrasebook.Article.ALL && Character.isLetter(first))
                ? "the " + ITEM
                : ITEM;
    }

    private static boolean areColours(Category category) {
        return category.items().stream().map(Names::key).allMatch(Phrasebook.COLOURS::contains);
    }

    private static @Nullable String scale(Category category, String noun) {
        if (!category.isOrdered()) {
            return null;
        }
        boolean asListed = IntStream.range(0, category.items().size())
                .allMatch(i -> category.items()
                        .get(i)
                        .replaceAll("[^-.\\d]", "")
                        .equals(category.values().get(i).toString()));
        return (asListed && Phrasebook.QUANTITIES.contains(noun)) || noun.endsWith("number") ? noun : noun + " number";
    }

    /** All that could be mistaken for another category's words. */
    private static Set<String> phrases(Vocabulary words, Category category) {
        return Stream.concat(
                        category.items().stream().map(words::words).flatMap(item -> Stream.of(item.who(), item.does())),
                        Stream.ofNullable(words.unit().isEmpty() ? words.scale() : words.verb()))
                .map(Names::key)
                .collect(Collectors.toSet());
    }

    private Category people() {
        return puzzle.categories().get(CaseRecord.SUSPECTS);
    }
}
