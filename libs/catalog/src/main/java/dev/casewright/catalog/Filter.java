package dev.casewright.catalog;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Collectors;

/** Chooses records by their tags and stats. Names are spelt as the {@link Vocabulary} has them, however they were typed. */
public sealed interface Filter {
    /** In characters. */
    int MAX_LENGTH = 2_000;

    /** Of parentheses and {@code not}. */
    int MAX_DEPTH = 32;

    /** Blank text keeps everything. A slip raises {@code BadInputException} at {@code filter}, with its column. */
    static Filter parse(String text, Vocabulary vocabulary) {
        return FilterParser.parse(text, vocabulary);
    }

    boolean test(PuzzleRecord record);

    /** A form that parses to the same choice. */
    String text();

    /** The parts that must all hold. A search that finds nothing blames one of them. */
    default List<Filter> conditions() {
        return List.of(this);
    }

    private static String nested(Filter filter) {
        return filter instanceof And || filter instanceof Or ? "(" + filter.text() + ")" : filter.text();
    }

    record Always() implements Filter {
        @Override
        public boolean test(PuzzleRecord record) {
            return true;
        }

        @Override
        public String text() {
            return "";
        }

        @Override
        public List<Filter> conditions() {
            return List.of();
        }
    }

    record HasTag(String name) implements Filter {
        @Override
        public boolean test(PuzzleRecord record) {
            return record.tags().contains(name);
        }

        @Override
        public String text() {
            return "tag = " + name;
        }
    }

    /** A stat that a record lacks counts as 0. */
    record Compare(String stat, Op op, double value) implements Filter {
        @Override
        public boolean test(PuzzleRecord record) {
            return op.holds(record.stats().path(stat).doubleValue(), value);
        }

        @Override
        public String text() {
            return stat + " " + op.symbol() + " "
                    + BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
        }
    }

    record Not(Filter filter) implements Filter {
        @Override
        public boolean test(PuzzleRecord record) {
            return !filter.test(record);
        }

        @Override
        public String text() {
            return filter instanceof HasTag tag ? "tag != " + tag.name() : "not " + nested(filter);
        }
    }

    record And(List<Filter> filters) implements Filter {
        public And {
            filters = List.copyOf(filters);
        }

        @Override
        public boolean test(PuzzleRecord record) {
            return filters.stream().allMatch(filter -> filter.test(record));
        }

        @Override
        public String text() {
            return filters.stream().map(Filter::nested).collect(Collectors.joining(" and "));
        }

        @Override
        public List<Filter> conditions() {
            return filters.stream()
                    .flatMap(filter -> filter.conditions().stream())
                    .toList();
        }
    }

    record Or(List<Filter> filters) implements Filter {
        public Or {
            filters = List.copyOf(filters);
        }

        @Override
        public boolean test(PuzzleRecord record) {
            return filters.stream().anyMatch(filter -> filter.test(record));
        }

        @Override
        public String text() {
            return filters.stream().map(Filter::nested).collect(Collectors.joining(" or "));
        }
    }

    enum Op {
        AT_LEAST(">="),
        AT_MOST("<="),
        ABOVE(">"),
        BELOW("<"),
        EQUAL("="),
        UNEQUAL("!=");

        private final String symbol;

        Op(String symbol) {
            this.symbol = symbol;
        }

        /** As it is typed, which is also how SQL has it. */
        public String symbol() {
            return symbol;
        }

        boolean holds(double left, double right) {
            return switch (this) {
                case AT_LEAST -> left >= right;
                case AT_MOST -> left <= right;
                case ABOVE -> left > right;
                case BELOW -> left < right;
                case EQUAL -> left == right;
                case UNEQUAL -> left != right;
            };
        }
    }
}
