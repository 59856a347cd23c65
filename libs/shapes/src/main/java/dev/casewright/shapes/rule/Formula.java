package dev.casewright.shapes.rule;

import dev.casewright.shapes.row.Patterns;
import dev.casewright.shapes.row.Row;
import dev.casewright.shapes.row.RowSet;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What a rule means: {@link Facts} about one or two positions, joined by and, or, not and counting. */
interface Formula {
    boolean test(Row row);

    /** The patterns of types that make this true beside one pattern of colours. */
    Patterns types(int colours);

    /** The {@link ColourQuestions} whose answers are all that this needs to know of a row's colours. */
    int questions();

    /** Patterns of colours that answer alike share one line of bits, so few of the 1,296 are worked out. */
    default RowSet rows() {
        int asked = questions();
        Map<Integer, Patterns> lines = new HashMap<>();
        return RowSet.byColours(
                colours -> lines.computeIfAbsent(ColourQuestions.answers(colours) & asked, key -> types(colours)));
    }

    default Formula not() {
        return new Not(this);
    }

    default Formula and(Formula other) {
        return new Both(this, other);
    }

    default Formula or(Formula other) {
        return new Either(this, other);
    }

    /** Questions multiply the lines to work out, so past a few it is quicker to join the parts' whole sets. */
    private static boolean asksMuch(Formula formula) {
        return Integer.bitCount(formula.questions()) > 6;
    }

    record Not(Formula part) implements Formula {
        @Override
        public boolean test(Row row) {
            return !part.test(row);
        }

        @Override
        public Patterns types(int colours) {
            return part.types(colours).not();
        }

        @Override
        public int questions() {
            return part.questions();
        }

        @Override
        public RowSet rows() {
            return asksMuch(this) ? part.rows().not() : Formula.super.rows();
        }

        @Override
        public Formula not() {
            return part;
        }
    }

    record Both(Formula left, Formula right) implements Formula {
        @Override
        public boolean test(Row row) {
            return left.test(row) && right.test(row);
        }

        @Override
        public Patterns types(int colours) {
            return left.types(colours).and(right.types(colours));
        }

        @Override
        public int questions() {
            return left.questions() | right.questions();
        }

        @Override
        public RowSet rows() {
            return asksMuch(this) ? left.rows().and(right.rows()) : Formula.super.rows();
        }
    }

    record Either(Formula left, Formula right) implements Formula {
        @Override
        public boolean test(Row row) {
            return left.test(row) || right.test(row);
        }

        @Override
        public Patterns types(int colours) {
            return left.types(colours).or(right.types(colours));
        }

        @Override
        public int questions() {
            return left.questions() | right.questions();
        }

        @Override
        public RowSet rows() {
            return asksMuch(this) ? left.rows().or(right.rows()) : Formula.super.rows();
        }
    }

    /** True when the number of true parts is the amount. */
    record Count(Amount amount, List<Formula> parts) implements Formula {
        @Override
        public boolean test(Row row) {
            int count = 0;
            for (Formula part : parts) {
                count += part.test(row) ? 1 : 0;
            }
            return amount.allows(count);
        }

        @Override
        public Patterns types(int colours) {
            boolean capped = amount.most() < parts.size();
            Patterns[] atLeast = new Patterns[Math.max(amount.least(), capped ? amount.most() + 1 : 0) + 1];
            Arrays.fill(atLeast, Patterns.NONE);
            atLeast[0] = Patterns.ALL;
            for (Formula part : parts) {
                Patterns holds = part.types(colours);
                for (int count = atLeast.length - 1; count > 0; count--) {
                    atLeast[count] = atLeast[count].or(atLeast[count - 1].and(holds));
                }
            }
            Patterns enough = atLeast[amount.least()];
            return capped ? enough.and(atLeast[amount.most() + 1].not()) : enough;
        }

        @Override
        public int questions() {
            int asked = 0;
            for (Formula part : parts) {
                asked |= part.questions();
            }
            return asked;
        }
    }
}
