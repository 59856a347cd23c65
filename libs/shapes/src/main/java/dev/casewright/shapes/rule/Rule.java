package dev.casewright.shapes.rule;

import dev.casewright.input.Names;
import dev.casewright.shapes.row.Row;
import dev.casewright.shapes.row.RowSet;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A sentence of the rule language, which each row either fits or doesn't. Equal rules have equal text. */
public final class Rule {
    public static final int LONGEST = 500;
    public static final int MOST_STATEMENTS = 12;
    public static final int DEEPEST = 8;

    private final String text;
    private final Formula formula;
    private volatile @Nullable RowSet rows;

    private Rule(String text, Formula formula) {
        this.text = text;
        this.formula = formula;
    }

    /** A slip is a {@code BadInputException} whose place is such as "column 7". */
    public static Rule parse(String text) {
        return parse(text, 0);
    }

    static Rule parse(String text, int indent) {
        Formula formula = Parser.parse(text, indent);
        return new Rule(Names.tidy(text), formula);
    }

    /** As it was typed, without stray spaces. */
    public String text() {
        return text;
    }

    /** Needs no bit set. */
    public boolean test(Row row) {
        return formula.test(row);
    }

    /** Worked out when first asked for, and kept as long as the rule is. */
    public RowSet rows() {
        RowSet known = rows;
        if (known == null) {
            known = formula.rows();
            rows = known;
        }
        return known;
    }

    /** The simplest row that just one of the two rules fits. Empty if they mean the same. */
    public Optional<Row> counterexample(Rule other) {
        return rows().xor(other.rows()).simplest();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rule rule && text.equals(rule.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
