package dev.casewright.wordplay.notation;

import dev.casewright.input.BadInputException;
import dev.casewright.input.Names;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads and writes GCG, the record of a game. A fault is a {@link BadInputException} with the line and the cause, which
 * leaves the caller to name the file.
 */
public final class Gcg {
    public static final int MAX_BYTES = 1_000_000;

    // UTF-8's byte-order mark, as it reads in ISO-8859-1.
    private static final String MARK = "\u00EF\u00BB\u00BF";
    private static final Pattern DECLARATION = Pattern.compile("(?im)^[ \\t]{0,80}#character-encoding[ \\t]++(\\S++)");

    private Gcg() {}

    /** The game's id comes from its moves, so it is the same under any file name, line ends or encoding. */
    public static GameLog read(byte[] file) {
        return new GcgReader().read(decode(file), null);
    }

    /** For a game that a site has given an id. A file's name is no id: use {@link #read(byte[])}. */
    public static GameLog read(byte[] file, String id) {
        return new GcgReader().read(decode(file), id);
    }

    /** For text that is already decoded, with an id from the game's moves. */
    public static GameLog read(String text) {
        return read(declared(text));
    }

    /** For text that is already decoded, of a game that a site has given an id. */
    public static GameLog read(String text, String id) {
        return read(declared(text), id);
    }

    /** The whole game with its notes. It declares UTF-8. */
    public static String write(GameLog game) {
        return new GcgWriter(game).whole();
    }

    /** The game up to one of its turns, and the rack then held. It has no notes, title or id to give the play away. */
    public static String writeBefore(GameLog game, Turn turn) {
        return new GcgWriter(game).before(turn);
    }

    private static byte[] declared(String text) {
        return (text.startsWith("\uFEFF") ? text : "\uFEFF" + text).getBytes(StandardCharsets.UTF_8);
    }

    private static String decode(byte[] file) {
        if (file.length > MAX_BYTES) {
            throw new BadInputException("", "is too long; the limit for a game is " + MAX_BYTES + " bytes");
        }
        String latin = new String(file, StandardCharsets.ISO_8859_1);
        if (latin.indexOf(0) >= 0) {
            throw new BadInputException(
                    placeOf(latin.indexOf(0), latin),
                    "this is UTF-16, or not text; save the game as UTF-8 or ISO-8859-1");
        }
        int start = latin.startsWith(MARK) ? MARK.length() : 0;
        return start > 0 || declaresUtf8(latin)
                ? new String(file, start, file.length - start, StandardCharsets.UTF_8)
                : latin;
    }

    private static boolean declaresUtf8(String latin) {
        Matcher declaration = DECLARATION.matcher(latin);
        if (!declaration.find()) {
            return false;
        }
        return switch (declaration.group(1).toUpperCase(Locale.ROOT)) {
            case "UTF-8", "UTF8" -> true;
            case "ISO-8859-1", "ISO8859-1", "ISO", "LATIN1", "LATIN-1" -> false;
            default ->
                throw new BadInputException(
                        placeOf(declaration.start(), latin),
                        "the encoding " + Names.quote(declaration.group(1))
                                + " is not supported; GCG is UTF-8 or ISO-8859-1");
        };
    }

    private static String placeOf(int index, String text) {
        return "line " + text.substring(0, index + 1).lines().count();
    }
}
