package dev.casewright.gateway.access;

/** The values of a token's {@code groups} claim. They are constants because annotations name them. */
public final class Role {
    public static final String PLAYER = "player";
    public static final String EDITOR = "editor";
    public static final String SERVICE = "service";

    private Role() {}
}
