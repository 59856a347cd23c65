package dev.casewright.story.wording;

import dev.casewright.logic.generate.Hallmark;
import dev.casewright.logic.puzzle.Attribute;
import dev.casewright.mystery.casefile.Story;
import dev.casewright.story.theme.Theme;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Explains the phrases that a case's clues use, and no others. */
public final class Glossary {
    private Glossary() {}

    /** The plot's paragraph on echoes, for a case that has any. */
    public static Optional<String> echoWarning(Lexicon lexicon) {
        if (lexicon.echoed().isEmpty()) {
            return Optional.empty();
        }
        return Optional.of("Listen for echoes. An echo is a clue in two halves, which stand in different files with no"
                + " number and nothing to link them. Each half shows somebody's manner in some small act. Find the"
                + " other that shows the same manner: " + echoMeaning(lexicon));
    }

    private static String echoMeaning(Lexicon lexicon) {
        String term = lexicon.diction().axis(Hallmark.BEARING.label()).term();
        return "those are two different people, whose secrets have the same " + term + " in the list of secrets. The"
                + " acts don't tell you which of the list it is, and two acts that differ prove nothing.";
    }

    public static List<Story.Term> of(Lexicon lexicon, List<String> sentences) {
        List<Story.Term> terms = new ArrayList<>();
        for (Attribute attribute : lexicon.attributesShown()) {
            Theme.Axis axis = lexicon.axis(attribute);
            terms.add(new Story.Term(axis.term(), axis.meaning()));
        }
        if (!lexicon.echoed().isEmpty()) {
            terms.add(new Story.Term(
                    "echo",
                    "Half of a clue, and always true. Where two halves show the same manner, " + echoMeaning(lexicon)));
        }
        Manners manners = new Manners(lexicon);
        String noun = lexicon.diction().suspectNoun();
        List<String> neutral = sentences.stream()
                // The words of an echo's act are only description, so just its subject can need explaining.
                .map(sentence -> manners.in(sentence).stream()
                        .findFirst()
                        .map(half -> lexicon.who(half.person()))
                        .orElse(sentence))
                .map(sentence -> sentence.replace(noun, "suspect"))
                .toList();
        for (Grammar.Definition definition : Grammar.DEFINITIONS) {
            if (neutral.stream().anyMatch(definition.when().asPredicate())) {
                terms.add(new Story.Term(
                        definition.term().replace("suspect", noun),
                        definition.meaning().replace("suspect", noun)));
            }
        }
        return terms;
    }
}
