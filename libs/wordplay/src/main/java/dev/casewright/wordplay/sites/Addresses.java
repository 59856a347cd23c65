package dev.casewright.wordplay.sites;

import dev.casewright.input.BadInputException;
import dev.casewright.input.Names;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Checks the addresses and ids that people give. */
final class Addresses {
    private static final int LONGEST = 2_000;
    private static final int LAST_PORT = 65_535;

    private Addresses() {}

    static URI setting(Map<String, String> settings, String name, String usual) {
        String value = settings.getOrDefault(name, "").strip();
        return base(value.isEmpty() ? usual : value, name);
    }

    /** With a closing slash, so that a path resolved against it keeps its folder. */
    static URI base(String text, String place) {
        try {
            URI base = new URI(text.endsWith("/") ? text : text + "/");
            boolean web = "http".equalsIgnoreCase(base.getScheme()) || "https".equalsIgnoreCase(base.getScheme());
            if (web
                    && base.getHost() != null
                    && base.getPort() <= LAST_PORT
                    && base.getRawUserInfo() == null
                    && base.getRawQuery() == null
                    && base.getRawFragment() == null) {
                return base;
            }
        } catch (URISyntaxException e) {
            throw notABase(place);
        }
        throw notABase(place);
    }

    /** The first group of the first form that matches. A pasted address gives only its id, and is never visited. */
    static String id(String text, String expected, Pattern... forms) {
        if (text.length() <= LONGEST) {
            for (Pattern form : forms) {
                Matcher id = form.matcher(Names.tidy(text));
                if (id.matches()) {
                    return id.group(1);
                }
            }
        }
        throw new BadInputException("", Names.quote(text) + " is not " + expected);
    }

    // The value isn't quoted, since it may hold a password.
    private static BadInputException notABase(String place) {
        return new BadInputException(
                place, "a site's address is http:// or https:// and a host, with no user name or query");
    }
}
