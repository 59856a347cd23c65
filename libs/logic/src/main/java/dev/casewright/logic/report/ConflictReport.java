package dev.casewright.logic.report;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;

/** A puzzle with no solution. */
record ConflictReport() implements Report {
    @Override
    public ObjectNode json() {
        return Json.object().put("verdict", "none");
    }

    @Override
    public String text() {
        return "No solution.\n";
    }
}
