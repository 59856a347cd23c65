package dev.casewright.story.theme;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Names;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.mystery.casefile.CaseRecord;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * The part of a theme from which clues and hints are worded. A told record keeps its own, so that its hints outlive any
 * change to the theme.
 *
 * @param suspectNoun what the story calls a suspect, such as "guest"
 * @param called each suspect's name in the story, by the name that a player types
 * @param categories all but the suspects, who have one only in an author's own puzzle
 */
public record Diction(
        String suspectNoun, Map<String, String> called, List<Vocabulary> categories, List<Theme.Axis> axes) {

    public Vocabulary vocabulary(String category) {
        return find(categories, Vocabulary::name, category, "category");
    }

    public Theme.Axis axis(String attribute) {
        return find(axes, Theme.Axis::name, attribute, "attribute");
    }

    /** An author's attribute has its category in its name, as two categories may each have a colour. */
    public static String axisName(String category, String attribute) {
        return category + ":" + attribute;
    }

    /** Without the people and items that this puzzle doesn't have. */
    public Diction cutTo(Puzzle named) {
        Map<String, String> cast = new TreeMap<>(called);
        cast.keySet().retainAll(named.categories().get(CaseRecord.SUSPECTS).items());
        return new Diction(
                suspectNoun,
                cast,
                named.categories().stream()
                        .skip(isAuthors() ? 0 : 1)
                        .map(category -> vocabulary(category.name()).cutTo(category.items()))
                        .toList(),
                axes);
    }

    /** Whether these are the words of an author's own puzzle, which has none of a theme's secrets or hallmarks. */
    @JsonIgnore
    public boolean isAuthors() {
        return categories.get(0).name().equals("suspect");
    }

    private static <T> T find(List<T> all, Function<T, String> nameOf, String wanted, String what) {
        return all.stream()
                .filter(one -> nameOf.apply(one).equals(wanted))
                .findFirst()
                .orElseThrow(() ->
                        new BadInputException("theme", "has no words for the " + what + " " + Names.quote(wanted)));
    }
}
