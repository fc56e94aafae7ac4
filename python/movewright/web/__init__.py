"""The server behind `movewright serve`. Nothing here is a public interface."""
