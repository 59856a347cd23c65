package dev.casewright.shapes.puzzle;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.shapes.rule.NamedRule;
import dev.casewright.shapes.rule.Rulebook;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What to draw. Whatever is null is left to the seed.
 *
 * @param rule an id
 * @param rules the text of a user's rule file, which adds to the catalogue
 */
public record ShapesOptions(
        @Nullable Grade grade,
        @Nullable String rule,
        @Nullable String rules) {
    static final String RULES = "rules";

    /** Refuses options that can't be met. */
    public static ShapesOptions read(Field options) {
        options.allowOnly(List.of("grade", "rule", RULES));
        Grade grade = options.get("grade").isPresent() ? Grade.read(options.get("grade")) : null;
        Field rules = options.get(RULES);
        Rulebook rulebook = rulebook(rules);
        NamedRule rule = options.get("rule").isPresent() ? ruleIn(rulebook, options.get("rule")) : null;
        if (grade != null && rule != null && !Grade.allOf(rule).contains(grade)) {
            List<Grade> grades = Grade.allOf(rule);
            throw options.get("grade")
                    .bad("a puzzle of " + rule.id() + " is " + grades.get(0).label() + " or "
                            + grades.get(1).label() + ", never " + grade.label());
        }
        return new ShapesOptions(
                grade, rule == null ? null : rule.id(), rules.node().textValue());
    }

    /** The shipped rules, and those of the file whose text the field holds, if it is present. */
    static Rulebook rulebook(Field rules) {
        if (!rules.isPresent()) {
            return Rulebook.shipped();
        }
        Rulebook rulebook;
        try {
            rulebook = Rulebook.shipped()
                    .with(rules.node().isTextual() ? rules.node().textValue() : "");
        } catch (BadInputException e) {
            throw e.within(rules.path());
        }
        // The general check of text comes second, since it can name no line.
        rules.text(Rulebook.LONGEST_FILE);
        return rulebook;
    }

    static NamedRule ruleIn(Rulebook rulebook, Field id) {
        return id.choice("rule", rulebook.all(), NamedRule::id);
    }

    public Rulebook rulebook() {
        return rules == null ? Rulebook.shipped() : Rulebook.shipped().with(rules);
    }

    /** The rules that a puzzle may hide under these options. */
    public List<NamedRule> choices() {
        return rulebook().all().stream()
                .filter(it -> rule == null || it.id().equals(rule))
                .filter(it -> grade == null || Grade.allOf(it).contains(grade))
                .toList();
    }

    public ObjectNode toJson() {
        ObjectNode json = Json.object();
        if (grade != null) {
            json.put("grade", grade.label());
        }
        if (rule != null) {
            json.put("rule", rule);
        }
        return rules == null ? json : json.put(RULES, rules);
    }
}
