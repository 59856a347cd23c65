package dev.casewright.logic.grid;

import java.util.ArrayList;
import java.util.List;

/** Exactly one part holds. */
final class OneRule extends CompoundRule {
    OneRule(Rule[] parts) {
        super(parts);
    }

    @Override
    int outcomes(Grid grid, int item, int category) {
        // The cells with which the parts so far could have none, one, or several true.
        int none = CAN_HOLD;
        int one = 0;
        int several = 0;
        for (Rule part : parts) {
            int outcomes = outcomesOf(part, grid, item, category);
            int hold = side(outcomes, true);
            int fail = side(outcomes, false);
            several |= one & hold;
            one = (one & fail) | (none & hold);
            none &= fail;
        }
        return one | (none | several) << 16;
    }

    @Override
    public void readOff(Grid grid, Marker marker, boolean wanted) {
        if (side(truth(grid), wanted) == 0) {
            marker.fail();
            return;
        }
        int sure = 0;
        List<Rule> open = new ArrayList<>();
        for (Rule part : parts) {
            int truth = part.truth(grid);
            sure += truth == CAN_HOLD ? 1 : 0;
            if (truth == OPEN) {
                open.add(part);
            }
        }
        if (wanted && sure == 1) {
            open.forEach(part -> part.readOff(grid, marker, false));
        } else if (open.size() == 1 && sure <= 1) {
            open.get(0).readOff(grid, marker, wanted == (sure == 0));
        }
    }
}
