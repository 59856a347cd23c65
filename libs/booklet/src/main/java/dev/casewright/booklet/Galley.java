package dev.casewright.booklet;

import java.util.ArrayList;
import java.util.List;

/** Deals strips onto pages. */
final class Galley {
    private final double height;
    private final List<List<Placed>> pages = new ArrayList<>();
    private double used;

    Galley(Paper paper) {
        height = paper.textHeight();
    }

    record Placed(Strip strip, double top) {}

    List<List<Placed>> pages() {
        return pages;
    }

    void newPage() {
        pages.add(new ArrayList<>());
        used = 0;
    }

    /** Returns the page on which the first strip lands, from 0. */
    int add(List<Strip> strips) {
        int first = -1;
        for (int i = 0; i < strips.size(); i++) {
            Strip strip = strips.get(i);
            boolean beginsRun = i == 0 || !strips.get(i - 1).tied();
            double run = beginsRun ? run(strips, i) : 0;
            // A run that no page could hold is broken wherever it must be.
            double needed = beginsRun && run <= height ? run : strip.height();
            if (used > 0 && used + strip.gap() + needed > height + 0.01) {
                newPage();
                if (!strip.header().isEmpty() && run(strip.header(), 0) < height / 2) {
                    strip.header().forEach(this::place);
                }
            }
            place(strip);
            first = i == 0 ? pages.size() - 1 : first;
        }
        return first;
    }

    private void place(Strip strip) {
        double top = used == 0 ? 0 : used + strip.gap();
        pages.get(pages.size() - 1).add(new Placed(strip, top));
        used = top + strip.height();
    }

    /** The height of a strip with those that it is tied to. */
    private static double run(List<Strip> strips, int from) {
        double height = strips.get(from).height();
        for (int i = from + 1; i < strips.size() && strips.get(i - 1).tied(); i++) {
            height += strips.get(i).gap() + strips.get(i).height();
        }
        return height;
    }
}
