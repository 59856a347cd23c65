package dev.casewright.story.wording;

import dev.casewright.input.BadInputException;
import dev.casewright.input.Names;
import dev.casewright.logic.generate.Hallmark;
import dev.casewright.logic.puzzle.Attribute;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.random.Dice;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.story.text.Prose;
import dev.casewright.story.theme.Diction;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/**
 * The manners in which a case's echoes are told. Each is one that no secret of the case gives its holder, and serves
 * one echo, so a pair of sentences says that two people are alike and nothing of how.
 */
public final class Manners {
    /** The manners of someone who keeps to themselves, which are easily taken for one another, as are the rest. */
    private static final Set<String> INWARD = Set.of("fastidious", "grasping", "timid", "watchful");

    static final Attribute BEARING = new Attribute(CaseRecord.SECRETS, Hallmark.BEARING.label());

    private final Lexicon lexicon;
    private final List<String> used = new ArrayList<>();

    Manners(Lexicon lexicon) {
        this.lexicon = lexicon;
    }

    /** Refuses a theme that can't tell echoes. */
    public static void requireIn(Diction diction) {
        if (diction.axis(BEARING.name()).echoes().isEmpty()) {
            throw new BadInputException(
                    "echoes", "this theme has no words for echoes; give it axes.bearing.echoes, or choose another");
        }
    }

    /** One sentence about each of the clue's two people, in a manner not yet used. */
    List<String> echo(Clue clue, Dice dice) {
        requireIn(lexicon.diction());
        List<String> free = Hallmark.BEARING.vocabulary().stream()
                .filter(manner -> !used.contains(manner)
                        && !lexicon.puzzle().column(BEARING).contains(manner))
                .toList();
        List<String> unlike = free.stream()
                .filter(manner -> used.stream().noneMatch(other -> INWARD.contains(other) == INWARD.contains(manner)))
                .toList();
        String manner = dice.pick(unlike.isEmpty() ? free : unlike);
        used.add(manner);
        Iterator<String> acts =
                dice.shuffled(Objects.requireNonNull(acts().get(manner))).iterator();
        return clue.mentions().stream()
                .map(person -> Prose.sentence(lexicon.who(person) + " " + acts.next()))
                .toList();
    }

    /** One half of an echo. */
    record Sighting(Item person, String manner) {}

    /** Each way to read a sentence as one half of an echo. */
    List<Sighting> in(String sentence) {
        String text = Names.key(StringUtils.stripEnd(sentence.strip(), "."));
        List<Sighting> readings = new ArrayList<>();
        for (Item person : lexicon.items()) {
            String subject = Names.key(lexicon.who(person)) + " ";
            if (text.startsWith(subject)) {
                acts().forEach((manner, acts) -> {
                    if (Names.indexOf(text.substring(subject.length()), acts) >= 0) {
                        readings.add(new Sighting(person, manner));
                    }
                });
            }
        }
        return readings;
    }

    private Map<String, List<String>> acts() {
        return lexicon.diction().isAuthors()
                ? Map.of()
                : lexicon.diction().axis(BEARING.name()).echoes();
    }
}
