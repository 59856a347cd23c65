package dev.casewright.wordplay.moves;

import dev.casewright.wordplay.tiles.Rack;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/** Leave values as sums of {@link LeaveTerms}, each given to a hundredth of a point. */
public final class LeaveModel implements Leaves {
    private static @Nullable LeaveModel shipped;

    private final int[] hundredths;

    private LeaveModel(int[] hundredths) {
        this.hundredths = hundredths;
    }

    /** From each term's worth in points. */
    public static LeaveModel of(double[] points) {
        int[] hundredths = new int[LeaveTerms.COUNT];
        for (int term = 0; term < hundredths.length; term++) {
            hundredths[term] = (int) Math.round(points[term] * 100);
        }
        return new LeaveModel(hundredths);
    }

    static synchronized LeaveModel shipped() {
        if (shipped == null) {
            try (InputStream file = Objects.requireNonNull(LeaveModel.class.getResourceAsStream("leaves.txt"))) {
                shipped = read(new String(file.readAllBytes(), StandardCharsets.UTF_8));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return shipped;
    }

    /** Reads what {@link #text} wrote, after any lines of comment. */
    static LeaveModel read(String text) {
        int lastComment = text.lastIndexOf('#');
        StringTokenizer words =
                new StringTokenizer(text.substring(lastComment < 0 ? 0 : text.indexOf('\n', lastComment)));
        String[] names = LeaveTerms.names();
        double[] points = new double[names.length];
        for (int term = 0; term < names.length; term++) {
            if (!words.hasMoreTokens() || !words.nextToken().equals(names[term])) {
                throw new IllegalStateException("the leave values lack " + names[term] + ", or have it out of order");
            }
            points[term] = Double.parseDouble(words.nextToken());
        }
        return of(points);
    }

    /** A line for each term, with its name and its worth. */
    public String text() {
        StringBuilder text = new StringBuilder();
        String[] names = LeaveTerms.names();
        for (int term = 0; term < names.length; term++) {
            text.append(names[term])
                    .append(' ')
                    .append(BigDecimal.valueOf(hundredths[term], 2))
                    .append('\n');
        }
        return text.toString();
    }

    /** A whole rack is kept only by a pass, which draws nothing and so has no fitted worth. */
    @Override
    public int units(Rack leave) {
        if (leave.size() > LeaveTerms.MOST_TILES) {
            return 0;
        }
        int sum = 0;
        for (int term : LeaveTerms.of(leave)) {
            sum += hundredths[term];
        }
        return Math.floorDiv(sum * UNIT + 50, 100);
    }
}
