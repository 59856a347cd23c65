package dev.casewright.cli.play;

import dev.casewright.cli.console.Text;
import dev.casewright.input.BadInputException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A slip in a piece of typed text, which the shell shows again with a caret under the fault's column. */
public final class MarkedSlip extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final Pattern COLUMN = Pattern.compile("column (\\d+)");
    private static final String MARGIN = "  ";
    private static final String CUT = "...";
    /** What is left of a line beside a cut at each end and a caret just past the text. */
    private static final int ROOM = Text.WIDTH - MARGIN.length() - 2 * CUT.length() - 1;

    private final String typed;
    private final String place;

    public MarkedSlip(String typed, BadInputException fault, String advice) {
        super(fault.getMessage() + "\n" + advice, fault);
        this.typed = typed;
        this.place = fault.place();
    }

    /** The text around the fault and the caret's line, or nothing for a fault that has no column. */
    List<String> excerpt() {
        Matcher column = COLUMN.matcher(place);
        if (!column.matches()) {
            return List.of();
        }
        int at = Integer.parseInt(column.group(1)) - 1;
        int[] characters = typed.codePoints().toArray();
        int from = Math.max(0, Math.min(at - ROOM / 2, characters.length - ROOM));
        int length = Math.min(ROOM, characters.length - from);
        String before = MARGIN + (from > 0 ? CUT : "");
        return List.of(
                before + new String(characters, from, length) + (from + length < characters.length ? CUT : ""),
                " ".repeat(before.length() + at - from) + "^");
    }
}
