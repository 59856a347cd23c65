package dev.casewright.shapes.rule;

import dev.casewright.shapes.row.Pattern;
import dev.casewright.shapes.row.Patterns;
import dev.casewright.shapes.row.Row;
import dev.casewright.shapes.row.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The formulas that have no parts. */
final class Facts {
    // At most 4 * 64, 16 and 16 entries of 200 bytes.
    private static final Map<Integer, Patterns> TYPE_AMONG = new ConcurrentHashMap<>();
    private static final Map<Integer, Patterns> SAME_TYPE = new ConcurrentHashMap<>();
    private static final Map<Integer, Patterns> FEWER_CORNERS = new ConcurrentHashMap<>();

    private Facts() {}

    static Formula is(int position, Description description) {
        List<Patterns> byColour = new ArrayList<>();
        for (int colour = 0; colour < Pattern.VALUES; colour++) {
            byColour.add(typeAmong(position, description.types(colour)));
        }
        int usual = description.usualTypes();
        int questions = 0;
        for (int colour = 0; colour < Pattern.VALUES; colour++) {
            questions |= description.types(colour) == usual ? 0 : ColourQuestions.is(position, colour);
        }
        return new Is(position, description, byColour, questions);
    }

    static Formula sameColour(int one, int other) {
        return new SameColour(one, other);
    }

    static Formula sameType(int one, int other) {
        return new SameType(
                one,
                other,
                SAME_TYPE.computeIfAbsent(
                        one * Row.LENGTH + other,
                        key -> Patterns.where(types -> Pattern.at(types, one) == Pattern.at(types, other))));
    }

    static Formula fewerCorners(int one, int other) {
        return new FewerCorners(
                one,
                other,
                FEWER_CORNERS.computeIfAbsent(
                        one * Row.LENGTH + other,
                        key -> Patterns.where(types -> corners(types, one) < corners(types, other))));
    }

    private static int corners(int types, int position) {
        return Type.ALL.get(Pattern.at(types, position)).corners();
    }

    private static Patterns typeAmong(int position, int wanted) {
        if (wanted == 0 || wanted == Description.EVERY_TYPE) {
            return wanted == 0 ? Patterns.NONE : Patterns.ALL;
        }
        return TYPE_AMONG.computeIfAbsent(
                wanted * Row.LENGTH + position,
                key -> Patterns.where(types -> (wanted >> Pattern.at(types, position) & 1) != 0));
    }

    private record Is(int position, Description description, List<Patterns> byColour, int questions)
            implements Formula {
        @Override
        public boolean test(Row row) {
            return description.fits(row.colour(position), row.type(position));
        }

        @Override
        public Patterns types(int colours) {
            return byColour.get(Pattern.at(colours, position));
        }
    }

    private record SameColour(int one, int other) implements Formula {
        @Override
        public boolean test(Row row) {
            return row.colour(one) == row.colour(other);
        }

        @Override
        public Patterns types(int colours) {
            return Pattern.at(colours, one) == Pattern.at(colours, other) ? Patterns.ALL : Patterns.NONE;
        }

        @Override
        public int questions() {
            return ColourQuestions.same(one, other);
        }
    }

    private interface OfTypes extends Formula {
        Patterns line();

        @Override
        default Patterns types(int colours) {
            return line();
        }

        @Override
        default int questions() {
            return 0;
        }
    }

    private record SameType(int one, int other, Patterns line) implements OfTypes {
        @Override
        public boolean test(Row row) {
            return row.type(one) == row.type(other);
        }
    }

    private record FewerCorners(int one, int other, Patterns line) implements OfTypes {
        @Override
        public boolean test(Row row) {
            return row.type(one).corners() < row.type(other).corners();
        }
    }
}
