package dev.casewright.shapes.puzzle;

import dev.casewright.input.Field;
import dev.casewright.input.YamlText;
import dev.casewright.shapes.rule.NamedRule;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** How hard the rule is to think of, and one grade more if there are few fitting rows to compare. */
public enum Grade {
    EASY,
    MEDIUM,
    HARD,
    EXPERT;

    /** So many fitting examples show a pattern. */
    static final int ENOUGH_TO_COMPARE = 3;

    private static final int MOST_PLAIN_WORDS = 10;
    private static final Map<String, Integer> LEVELS = levels();

    static Grade read(Field grade) {
        return grade.choice("grade", List.of(values()), Grade::label);
    }

    static Grade of(NamedRule rule, long fittingExamples) {
        return values()[level(rule) - (fittingExamples >= ENOUGH_TO_COMPARE ? 1 : 0)];
    }

    /** The two grades that a rule's puzzles can have. */
    public static List<Grade> allOf(NamedRule rule) {
        return List.of(of(rule, ENOUGH_TO_COMPARE), of(rule, 1));
    }

    /** From 1 to 3. Nobody has judged a user's rule, so its length stands in, and it is never taken for the easiest. */
    static int level(NamedRule rule) {
        Integer judged = LEVELS.get(rule.id());
        if (judged != null) {
            return judged;
        }
        return rule.rule().text().strip().split("\\s+", -1).length > MOST_PLAIN_WORDS ? 3 : 2;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    private static Map<String, Integer> levels() {
        Map<String, Integer> levels = new HashMap<>();
        YamlText.resource(Grade.class, "levels.yaml")
                .forEachEntry((level, ids) -> ids.forEach(id -> levels.put(id.asText(), Integer.valueOf(level))));
        return Map.copyOf(levels);
    }
}
