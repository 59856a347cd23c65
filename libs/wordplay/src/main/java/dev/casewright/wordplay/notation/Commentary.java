package dev.casewright.wordplay.notation;

import java.util.List;
import java.util.Map;

/**
 * What people wrote about a game. Any of it may give a play away.
 *
 * @param notes the lines of each note, by the number of events before it
 */
record Commentary(String title, String description, Map<Integer, List<String>> notes) {
    static final Commentary NONE = new Commentary("", "", Map.of());
}
