"""What the games that we ship offer to the plug-ins that extend them."""
