"""What every subject needs and none owns: settings, refusals, ids, codes, dates, text and logs."""
