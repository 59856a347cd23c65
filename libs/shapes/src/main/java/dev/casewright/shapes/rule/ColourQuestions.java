package dev.casewright.shapes.rule;

import dev.casewright.shapes.row.Pattern;
import dev.casewright.shapes.row.Row;

/** The 30 things that a rule can ask of a row's colours, a bit each: is this one red, and are these two alike? */
final class ColourQuestions {
    private static final int[] ANSWERS = new int[Pattern.COUNT];

    static {
        for (int colours = 0; colours < Pattern.COUNT; colours++) {
            for (int second = 0; second < Row.LENGTH; second++) {
                int colour = Pattern.at(colours, second);
                ANSWERS[colours] |= is(second, colour);
                for (int first = 0; first < second; first++) {
                    ANSWERS[colours] |= Pattern.at(colours, first) == colour ? same(first, second) : 0;
                }
            }
        }
    }

    private ColourQuestions() {}

    static int is(int position, int colour) {
        return 1 << (position * Pattern.VALUES + colour);
    }

    static int same(int one, int other) {
        int later = Math.max(one, other);
        return one == other ? 0 : 1 << (Row.LENGTH * Pattern.VALUES + later * (later - 1) / 2 + Math.min(one, other));
    }

    /** The questions to which these colours answer yes. */
    static int answers(int colours) {
        return ANSWERS[colours];
    }
}
