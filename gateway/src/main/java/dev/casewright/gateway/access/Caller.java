package dev.casewright.gateway.access;

import dev.casewright.input.Json;
import java.util.List;
import java.util.Set;
import org.eclipse.microprofile.jwt.JsonWebToken;

/**
 * Who sent a request.
 *
 * @param id the issuer and the subject, since two issuers may give one name to different people
 * @param trusted whether they may know a game's answer, as an editor and a game's own backend may
 */
public record Caller(String id, boolean trusted) {
    public static Caller of(JsonWebToken token) {
        Set<String> roles = token.getGroups();
        return new Caller(
                Json.text(List.of(token.getIssuer(), token.getSubject())),
                roles.contains(Role.EDITOR) || roles.contains(Role.SERVICE));
    }
}
