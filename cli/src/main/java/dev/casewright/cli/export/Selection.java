package dev.casewright.cli.export;

import dev.casewright.catalog.Records;
import dev.casewright.cli.console.Text;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Names;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The records that were asked for, on their way from a file to an edition. */
public final class Selection {
    private static final Pattern RANGE = Pattern.compile("(\\d{1,9})(?: *(-) *(\\d{1,9})?)?");

    private final long from;
    private final long to;
    private long seen;
    private long added;

    private Selection(long from, long to) {
        this.from = from;
        this.to = to;
    }

    public static Selection parse(String typed) {
        Matcher range = RANGE.matcher(typed.strip());
        if (range.matches()) {
            long from = Long.parseLong(range.group(1));
            long to = range.group(2) == null
                    ? from
                    : range.group(3) == null ? Long.MAX_VALUE : Long.parseLong(range.group(3));
            if (from >= 1 && from <= to) {
                return new Selection(from, to);
            }
        }
        throw new BadInputException(
                "--puzzles", "must count upwards from 1 or more, such as 7, 1-30 or 31-, not " + Names.quote(typed));
    }

    /** Returns how many were added. Each line that is left out for a fault gets a complaint. */
    public long feed(InputStream in, Edition edition, Consumer<String> complaints) throws IOException {
        Records.read(in, line -> offer(line, edition, complaints), damage -> complaints.accept(damage.message()));
        if (seen > 0 && seen < (to == Long.MAX_VALUE ? from : to)) {
            complaints.accept("--puzzles: there " + (seen == 1 ? "is" : "are") + " only " + Text.count(seen, "puzzle"));
        }
        return added;
    }

    private void offer(Records.Line line, Edition edition, Consumer<String> complaints) {
        seen++;
        if (seen < from || seen > to) {
            return;
        }
        String place = "line " + line.number();
        Runnable addition;
        try {
            addition = edition.prepare(line.record(), place);
        } catch (BadInputException e) {
            complaints.accept(e.within(place).getMessage());
            return;
        } catch (RuntimeException e) {
            // A kind may trust parts of a record that only its own code writes.
            complaints.accept(place + ": a part of this record is missing or malformed");
            return;
        }
        try {
            addition.run();
        } catch (BadInputException full) {
            throw new BadInputException(
                    place,
                    full.reason() + ", so nothing was written; choose fewer, such as with --puzzles " + from + "-"
                            + Math.max(from, seen - 1));
        }
        added++;
    }
}
