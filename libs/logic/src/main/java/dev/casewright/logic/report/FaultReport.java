package dev.casewright.logic.report;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;

/** A puzzle that could not be solved in time. */
record FaultReport(String verdict, String error) implements Report {
    @Override
    public ObjectNode json() {
        return Json.object().put("verdict", verdict).put("error", error);
    }

    @Override
    public String text() {
        return "Not solved: " + error + "\n";
    }
}
