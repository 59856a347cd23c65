package dev.casewright.input;

import java.io.IOException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Cuts a YAML file at its markers and parses each document alone, so that a damaged one stops no other. */
final class YamlDocuments {
    private static final Pattern MARKER = Pattern.compile("(---|\\.\\.\\.)(\\s|$)");
    private static final Pattern PREAMBLE = Pattern.compile("%|\\s*+(#|$)");

    private final Lines lines;
    private @Nullable String line;

    /** {@code first} is the line that was last taken from {@code lines}. */
    YamlDocuments(Lines lines, String first) {
        this.lines = lines;
        this.line = first;
    }

    /** The next one, or null at the end. */
    @Nullable
    Document next() throws IOException {
        Document document = null;
        while (document == null && line != null) {
            long firstLine = lines.number();
            document = YamlText.document(cut(), firstLine);
        }
        return document;
    }

    private String cut() throws IOException {
        StringBuilder text = new StringBuilder();
        boolean begun = false;
        for (; line != null; line = lines.next()) {
            String bare = line.startsWith(JsonText.BYTE_ORDER_MARK) ? line.substring(1) : line;
            boolean marker = MARKER.matcher(bare).lookingAt();
            if (marker && bare.startsWith(".")) {
                line = lines.next();
                break;
            }
            if (marker && begun) {
                break;
            }
            begun |= !PREAMBLE.matcher(bare).lookingAt();
            if (text.length() <= YamlText.MAX_LENGTH) {
                text.append(bare).append('\n');
            }
        }
        return text.toString();
    }
}
