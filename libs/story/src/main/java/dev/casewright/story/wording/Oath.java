package dev.casewright.story.wording;

import dev.casewright.story.text.Prose;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The frame of a sworn statement: {@code Miss Ashby swears: "I was not in the attic."} There is just one, so that a
 * reader can't mistake which sentences may be false.
 *
 * @param claim a clause, with no full stop
 */
public record Oath(String speaker, String claim) {
    /** The word that marks a statement. */
    public static final String VERB = "swears";

    /** What speakers call themselves. */
    static final String SELF = "I ";

    private static final Pattern FRAME =
            Pattern.compile("([^:]+) " + VERB + ": \"(.+?)\\.?\"", Pattern.CASE_INSENSITIVE);

    static Optional<Oath> read(String text) {
        Matcher frame = FRAME.matcher(text);
        return frame.matches() ? Optional.of(new Oath(frame.group(1), frame.group(2))) : Optional.empty();
    }

    /** The frame around a whole sentence. */
    public static String frame(String speaker, String sentence) {
        return speaker + " " + VERB + ": \"" + sentence + "\"";
    }

    String sentence() {
        return frame(Prose.capital(speaker), Prose.sentence(claim));
    }

    /** The claim as anyone else would put it. */
    String reported() {
        return claim.regionMatches(true, 0, SELF, 0, SELF.length())
                ? speaker + " " + claim.substring(SELF.length())
                : claim;
    }
}
