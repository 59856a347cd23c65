package dev.casewright.logic.report;

import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.budget.GaveUpException;
import dev.casewright.logic.text.ClueText;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs the work that follows a verdict until the time is up, and remembers what was left undone. */
final class Stages {
    /** Enough work to have the clock read, so that no stage is set up after the time is up. */
    private static final int SETTING_UP = 1_000_000;

    private final Budget budget;
    private final List<String> undone = new ArrayList<>();
    private @Nullable String gaveUp;

    Stages(Budget budget) {
        this.budget = budget;
    }

    /** Null if there was no time for it. {@code result} names it for the error. */
    <T> @Nullable T attempt(String result, Supplier<T> work) {
        if (gaveUp == null) {
            try {
                budget.spend(SETTING_UP);
                return work.get();
            } catch (GaveUpException e) {
                gaveUp = String.valueOf(e.getMessage());
            }
        }
        undone.add(result);
        return null;
    }

    @Nullable
    String error() {
        return gaveUp == null ? null : gaveUp + " on " + ClueText.join(undone, "and");
    }
}
