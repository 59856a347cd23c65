package dev.casewright.story.wording;

import dev.casewright.input.Field;
import dev.casewright.logic.puzzle.Op;
import dev.casewright.story.text.Yaml;
import java.util.List;
import java.util.regex.Pattern;

/** The phrasings of every operator and what their words mean. They are the engine's, so no theme can blur them. */
final class Grammar {
    private static final int MOST = 1_000;
    private static final Field FILE = Yaml.parse(Yaml.resource(Grammar.class, "grammar.yaml"));

    /** For each operator, the most particular first. */
    static final List<Shape> SHAPES =
            FILE.get("shapes").list(1, MOST).stream().map(Grammar::shape).toList();

    static final List<Definition> DEFINITIONS =
            FILE.get("glossary").list(1, MOST).stream().map(Grammar::definition).toList();

    private Grammar() {}

    /** An entry of the glossary, for a case in which some clue's sentence matches {@code when}. */
    record Definition(String term, Pattern when, String meaning) {}

    private static Shape shape(Field field) {
        field.allowOnly(List.of("op", "items", "alike", "say"));
        return new Shape(
                field.get("op").choice("operator", List.of(Op.values()), Op::label),
                letters(field.get("items")),
                letters(field.get("alike")),
                field.get("say").list(1, MOST).stream()
                        .map(say -> Phrasing.of(say.text(MOST)))
                        .toList());
    }

    private static List<String> letters(Field field) {
        return field.isPresent()
                ? field.text(MOST).chars().mapToObj(Character::toString).toList()
                : List.of();
    }

    private static Definition definition(Field field) {
        return new Definition(
                field.get("term").text(MOST),
                Pattern.compile("\\b(" + field.get("when").text(MOST) + ")\\b", Pattern.CASE_INSENSITIVE),
                field.get("meaning").text(MOST));
    }
}
