package dev.casewright.booklet;

import dev.casewright.kinds.page.Shape.Lettering;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Breaks text into lines: between words, and inside one only if no line could hold it. */
final class Wrapper {
    private static final Pattern WORD = Pattern.compile("\\P{javaWhitespace}+");
    private static final Pattern LETTER = Pattern.compile("\\X");

    private final Fonts fonts;

    Wrapper(Fonts fonts) {
        this.fonts = fonts;
    }

    static List<String> words(String text) {
        return WORD.matcher(text).results().map(MatchResult::group).toList();
    }

    List<String> lines(String text, Lettering type, double room) {
        List<String> lines = new ArrayList<>();
        text.strip().lines().forEach(line -> fill(words(line), " ", type, room, lines));
        return lines;
    }

    private void fill(List<String> pieces, String joint, Lettering type, double room, List<String> lines) {
        double jointWidth = fonts.width(joint, type);
        List<String> line = new ArrayList<>();
        double used = 0;
        for (String piece : pieces) {
            double width = fonts.width(piece, type);
            if (!line.isEmpty() && used + width > room) {
                lines.add(String.join(joint, line));
                line.clear();
                used = 0;
            }
            String rest = piece;
            if (width > room && !joint.isEmpty()) {
                fill(LETTER.matcher(piece).results().map(MatchResult::group).toList(), "", type, room, lines);
                rest = lines.remove(lines.size() - 1);
                width = fonts.width(rest, type);
            }
            line.add(rest);
            used += width + jointWidth;
        }
        lines.add(String.join(joint, line));
    }
}
