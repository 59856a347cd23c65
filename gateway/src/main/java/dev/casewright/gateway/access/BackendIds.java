package dev.casewright.gateway.access;

import dev.casewright.input.BadInputException;
import java.util.regex.Pattern;

/** A backend's names for its players and requests. Each must survive an HTTP header unchanged, however it first came. */
public final class BackendIds {
    public static final int LONGEST = 200;

    private static final Pattern FORM = Pattern.compile("(?! )[ -~]{1," + LONGEST + "}(?<! )");

    private BackendIds() {}

    public static boolean fits(String id) {
        return FORM.matcher(id).matches();
    }

    public static String checked(String place, String id) {
        if (!fits(id)) {
            throw new BadInputException(
                    place, "must be 1 to " + LONGEST + " printable ASCII characters, with no space at either end");
        }
        return id;
    }
}
