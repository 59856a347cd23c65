package dev.casewright.logic.budget;

import java.math.BigDecimal;
import java.time.Duration;

/** The time budget ran out before the work was done. */
public final class GaveUpException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    GaveUpException(Duration limit) {
        super("gave up after "
                + BigDecimal.valueOf(limit.toMillis(), 3).stripTrailingZeros().toPlainString() + " s");
    }
}
